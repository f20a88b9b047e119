"""Notices when a learner's code uses what an exercise must be solved without.

It watches the calls as they happen, so the name under which a helper was reached is no matter.
"""

import ast
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from labkit.limits import FILENAME

CHECK_FILENAME = "check.py"


@dataclass
class Use:
    name: str
    line: int | None


def forbidden_by(check: str) -> list[str]:
    """A check's `WITHOUT` list. It is read, not run, since the learner's code runs first."""
    if "WITHOUT" not in check:
        return []
    for statement in ast.parse(check).body:
        match statement:
            case ast.Assign(targets=[ast.Name(id="WITHOUT")], value=names):
                return list(ast.literal_eval(names))
    return []


def as_learner(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call it on the learner's account: `answer = helper` has no frame of theirs."""
    return function(*args, **kwargs)


@contextmanager
def watching(names: Sequence[str], uses: list[Use]) -> Iterator[None]:
    """Add to `uses` each call of one of these that the learner's code leads to."""
    if not names:
        yield
        return
    known: dict[CodeType, str | None] = {}

    def notice(frame: FrameType, event: str, builtin: Any) -> None:
        if event == "call":
            code = frame.f_code
            if code not in known:
                known[code] = _match(names, frame.f_globals.get("__name__"), code.co_qualname)
            name = known[code]
        elif event == "c_call" and frame.f_code.co_filename == FILENAME:
            # Libraries use builtins freely, so only the learner's own call counts.
            name = _match(names, builtin.__module__, builtin.__name__)
        else:
            return
        if name and not uses and (use := _by_learner(name, frame)):
            uses.append(use)

    previous = sys.getprofile()
    sys.setprofile(notice)
    try:
        yield
    finally:
        sys.setprofile(previous)


def _match(names: Sequence[str], module: str | None, qualified: str) -> str | None:
    for name in names:
        if f"{module}.{qualified}.".startswith(f"{name}."):
            return name if f"{module}.".startswith(f"{name}.") else name.rpartition(".")[2]
        # A package offers names that are defined deeper inside it.
        package, _, last = name.rpartition(".")
        if f"{module}.".startswith(f"{package}.") and qualified.partition(".")[0] == last:
            return last
    return None


def _by_learner(name: str, frame: FrameType | None) -> Use | None:
    """The nearest caller that matters decides: the learner, the check, or an import."""
    while frame:
        code = frame.f_code
        if code.co_filename == FILENAME:
            return Use(name, frame.f_lineno)
        if code is as_learner.__code__:
            return Use(name, None)
        if code.co_filename == CHECK_FILENAME or code.co_filename.startswith("<frozen importlib"):
            return None
        frame = frame.f_back
    return None
