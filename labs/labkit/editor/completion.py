"""Completion and signatures, from jedi. `line` counts from 1, and `column` characters from 0."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import jedi
import parso.cache

from labkit.compat.importing import PatchFinder
from labkit.editor import MAX_CHARACTERS, OUTLINES

MAX_COMPLETIONS = 400
LONGEST_PARAMETER = 60

_PACKAGES = Path(jedi.__file__).parent.parent
_PROJECT = jedi.Project(
    _PACKAGES, sys_path=[str(_PACKAGES / OUTLINES), *sys.path], smart_sys_path=False
)
# In the page the disk is memory too, so a pickled copy of each parsed file only costs.
parso.cache._save_to_file_system = lambda *args, **kwargs: None
parso.cache._remove_cache_and_update_lock = lambda *args, **kwargs: None
# Its parser of edits keeps one tree for all code with no path, and a page has many labs.
jedi.settings.fast_parser = False
# The same cache would answer for one lab with another's signature.
jedi.settings.call_signatures_validity = 0


def complete(code: str, line: int, column: int) -> list[str]:
    """The names that fit here. An argument's ends in `=`."""
    with _reading():
        if len(code) <= MAX_CHARACTERS:
            names = [one.name for one in _script(code).complete(line, column)]
            is_private = re.search(r"\b_\w*$", code.split("\n")[line - 1][:column])
            offered = [name for name in names if is_private or not name.startswith("_")]
            return offered[:MAX_COMPLETIONS]
    return []


def signature(code: str, line: int, column: int) -> dict[str, Any] | None:
    """The call around this place: its `name`, `parameters`, and the index of the `active` one."""
    with _reading():
        if len(code) <= MAX_CHARACTERS and (found := _script(code).get_signatures(line, column)):
            fitting = [one for one in found if one.index is not None] or found
            # Of a function's overloads, the fullest says the most.
            best = max(fitting, key=lambda one: len(one.params))
            parameters = [_shortened(one.to_string()) for one in best.params]
            return {"name": best.name, "parameters": parameters, "active": best.index}
    return None


@contextmanager
def _reading() -> Iterator[None]:
    """jedi asks the import hooks for a module's source, and ours, which patch, have none."""
    finders = sys.meta_path
    sys.meta_path = [one for one in finders if not isinstance(one, PatchFinder)]
    try:
        # jedi raises on some half-written code, and then there is nothing to offer.
        with suppress(Exception):
            yield
    finally:
        sys.meta_path = finders


def _script(code: str) -> Any:
    return jedi.Script(code, project=_PROJECT, environment=jedi.InterpreterEnvironment())


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_PARAMETER else f"{text[:LONGEST_PARAMETER]}…"
