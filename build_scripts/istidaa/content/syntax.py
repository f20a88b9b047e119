"""Stops a build whose exercise no learner could pass."""

import sys
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT
from functools import cache
from types import CodeType

from istidaa.content.exercises import Exercise
from istidaa.errors import CourseError


def refuse_broken_code(exercise: Exercise) -> None:
    """A starter may be broken on purpose. The check and the solution may not."""
    folder = f"labs/exercises/{exercise.id}"
    _compiled(exercise.solution, f"{folder}/solution.py", PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if "check" not in _compiled(exercise.check, f"{folder}/check.py").co_names:
        raise CourseError(f"{folder}/check.py must define `check(work)`.")


@cache
def _compiled(source: str, name: str, flags: int = 0) -> CodeType:
    try:
        code: CodeType = compile(source, name, "exec", flags, dont_inherit=True)
    except SyntaxError as error:
        python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
        raise CourseError(f"{name}:{error.lineno}: {python} cannot read it: {error.msg}") from None
    return code
