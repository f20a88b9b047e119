"""What an exercise's check.py uses to judge a learner's work by its behaviour."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import Any

from labkit.runner import awaited
from labkit.without import Use, as_learner
from labkit.worker.output import capturing

MAX_SHOWN_CHARACTERS = 1500
_UNSET: Any = object()


class CheckFailed(BaseException):
    """Not an Exception, so that it passes through a learner's `except Exception`."""

    def __init__(
        self, message: str, given: Any = _UNSET, expected: Any = _UNSET, got: Any = _UNSET
    ):
        super().__init__(message)
        self.failure = {
            "message": message,
            "given": _shown(given),
            "expected": _shown(expected),
            "got": _shown(got),
        }


def forbidden_use(use: Use) -> CheckFailed:
    where = f" في السطر {use.line}" if use.line else ""
    return CheckFailed(
        f"المطلوب حل هذا التمرين دون `{use.name}`، وشيفرتك تستعمل ذلك{where}."
        " اكتب الخطوات بنفسك، فهي ما تتدرب عليه هنا."
    )


class Words(str):
    """Text to show as it is, without the quotes of a string value."""


def _shown(value: Any) -> str | None:
    if value is _UNSET:
        return None
    text = str(value) if isinstance(value, Words) else _literal(value)
    return text if len(text) <= MAX_SHOWN_CHARACTERS else text[:MAX_SHOWN_CHARACTERS] + "…"


def _literal(value: Any) -> str:
    if callable(value):
        return str(getattr(value, "name", None) or getattr(value, "__name__", type(value).__name__))
    if isinstance(value, str) and '"' not in value:
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value[:200]))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(k)}: {_literal(v)}" for k, v in value.items()) + "}"
    # An object's address means nothing to a learner.
    return re.sub(r"^<[\w.<>]*?(\w+) object at 0x\w+>$", r"\1()", repr(value))


@dataclass
class Attempt:
    """How a call ended: with a value, or with an exception."""

    value: Any = None
    error: Exception | None = None


@dataclass
class Skill:
    skill: str
    passed: int = 0
    total: int = 0
    notes: list[str] = field(default_factory=list)


class Work:
    """A learner's code, after it has run."""

    def __init__(self, code: str, variables: dict[str, Any], output: str) -> None:
        self.code = code
        self.variables = variables
        self.output = output
        # A fixed seed, so that a failing input stays the same while the learner mends it.
        self.random = Random(0)
        # What the last call printed.
        self.printed = ""
        self.skills: dict[str, Skill] = {}
        self.first_failure: CheckFailed | None = None
        self._given = self._got = _UNSET

    def get(self, name: str) -> Any:
        if name not in self.variables:
            raise CheckFailed(f"لم أجد `{name}` في شيفرتك. عرّفه بهذا الاسم تمامًا.")
        return self.variables[name]

    def attempt(self, target: str | Callable[..., Any], /, *args: Any, **kwargs: Any) -> Attempt:
        """Call a function of the learner's (or any callable) that is allowed to raise."""
        function = self.get(target) if isinstance(target, str) else target
        name = target if isinstance(target, str) else _literal(target)
        if not callable(function):
            raise CheckFailed(f"يجب أن تكون `{name}` دالة.", got=function)
        written = [*map(_literal, args), *(f"{k}={_literal(v)}" for k, v in kwargs.items())]
        self._given = Words(f"{name}({', '.join(written)})")
        if isinstance(target, str):
            function = partial(as_learner, function)
        with capturing(streamed=False) as printed:
            try:
                outcome = Attempt(value=awaited(function(*args, **kwargs)))
            except Exception as error:
                outcome = Attempt(error=error)
        self.printed = printed.text
        error_text = Words(f"{type(outcome.error).__name__}: {outcome.error}")
        self._got = error_text if outcome.error else outcome.value
        return outcome

    def call(self, target: str | Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a function that must not raise, and return its value."""
        outcome = self.attempt(target, *args, **kwargs)
        if outcome.error:
            raise self.failed("توقفت شيفرتك بخطأ عند هذا المُدخل.") from outcome.error
        return outcome.value

    def expect_call(
        self, target: str | Callable[..., Any], /, *args: Any, returns: Any, message: str
    ) -> None:
        got = self.call(target, *args)
        if got is None and returns is not None:
            message += " أعادت الدالة `None`، فهل ينقصها `return`؟"
        self.expect(got, returns, message)

    def expect(self, got: Any, expected: Any, message: str, *, given: Any = _UNSET) -> None:
        self.require(got == expected, message, given=given, expected=expected, got=got)

    def require(
        self,
        condition: object,
        message: str,
        *,
        given: Any = _UNSET,
        expected: Any = _UNSET,
        got: Any = _UNSET,
    ) -> None:
        """Fail unless the condition holds. `given` and `got` default to the last call's."""
        if not condition:
            raise self.failed(message, given=given, expected=expected, got=got)

    def failed(
        self, message: str, *, given: Any = _UNSET, expected: Any = _UNSET, got: Any = _UNSET
    ) -> CheckFailed:
        return CheckFailed(
            message,
            self._given if given is _UNSET else given,
            expected,
            self._got if got is _UNSET else got,
        )

    @contextmanager
    def replacing(self, module: object, name: str, stand_in: object) -> Iterator[None]:
        """Put a stand-in for a module's function, and for the learner's own imports of it."""
        original = getattr(module, name)
        aliases = [alias for alias, value in self.variables.items() if value is original]
        setattr(module, name, stand_in)
        self.variables.update(dict.fromkeys(aliases, stand_in))
        try:
            yield
        finally:
            setattr(module, name, original)
            self.variables.update(dict.fromkeys(aliases, original))

    def word(self) -> str:
        """A made-up lowercase name, which no list of the task's examples can hold."""
        return "".join(self.random.choices(ascii_lowercase, k=6))

    @contextmanager
    def skill(self, name: str) -> Iterator[None]:
        """Count one scenario towards a skill's line in the report, and go on if it fails."""
        skill = self.skills.setdefault(name, Skill(name))
        skill.total += 1
        try:
            yield
            skill.passed += 1
        except CheckFailed as failed:
            self.first_failure = self.first_failure or failed
            if str(failed) not in skill.notes:
                skill.notes.append(str(failed))
