"""The keywords that `validate` runs its own way: patterns as ECMA-262, and references counted."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from jsonschema import ValidationError
from jsonschema.validators import extend

from toolcall.shapes.patterns import compile_pattern, matches

_steps: ContextVar[Iterator[int]] = ContextVar("steps")


class TooManyStepsError(Exception):
    """References can double the work at every level."""


@contextmanager
def reference_limit(steps: int) -> Iterator[None]:
    token = _steps.set(iter(range(steps)))
    try:
        yield
    finally:
        _steps.reset(token)


@cache
def with_own_keywords(draft: Any) -> Any:
    """A jsonschema class for use inside `reference_limit`."""
    names = {"$ref", "$dynamicRef", "$recursiveRef"} & draft.VALIDATORS.keys()
    counted = {name: _counted(draft.VALIDATORS[name]) for name in names}
    return extend(draft, {"pattern": _pattern, **counted})  # type: ignore[no-untyped-call]


def _pattern(validator: Any, rule: str, value: Any, schema: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not matches(rule, value):
        yield ValidationError(f"{value!r} does not match {rule!r}")


def _counted(follow: Any) -> Any:
    def keyword(*given: Any) -> Any:
        if next(_steps.get(), None) is None:
            raise TooManyStepsError
        return follow(*given)

    return keyword


class PatternProperties(dict[str, Any]):
    """Keys in Python's syntax, since three of jsonschema's keywords hand them straight to `re`."""

    def __init__(self, written: dict[str, Any]) -> None:
        self.written = written
        for pattern, schema in written.items():
            key = compile_pattern(pattern).pattern
            while key in self:  # Two spellings of one pattern.
                key += "(?:)"
            self[key] = schema

    def __missing__(self, pattern: str) -> Any:
        """A `$ref` names the pattern as it was written."""
        return self.written[pattern]
