"""Lets each run start from zero, though libraries stay imported between runs.

A library changes its own state too, and must keep that. So only what the code spells is undone.
"""

import ast
import builtins
from collections.abc import Callable
from contextlib import suppress

from labkit.worker.fresh import files, settings
from labkit.worker.fresh.objects import Watcher
from labkit.worker.fresh.spelling import read_spelling

_BUILTINS = dict(vars(builtins))
_AFTER_IMPORT = "__imported__"
_undo: list[Callable[[], object]] = []


def undo_last_run() -> None:
    vars(builtins).update(_BUILTINS)
    for name in vars(builtins).keys() - _BUILTINS.keys():
        delattr(builtins, name)
    while _undo:
        with suppress(Exception):  # One thing that cannot be put back must not stop the rest.
            _undo.pop()()


def watch(program: ast.Module) -> None:
    """Note how things stand before the program runs, and make it report each import."""
    spelling = read_spelling(program)
    _undo.extend([files.remember(), *settings.remember(spelling)])
    watcher = Watcher(spelling, _undo.append)
    setattr(builtins, _AFTER_IMPORT, watcher.imported)
    for node in ast.walk(program):
        for field in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, field, None), list):
                block[:] = [line for statement in block for line in _reported(statement)]


def _reported(statement: ast.stmt) -> list[ast.stmt]:
    if isinstance(statement, ast.Import):
        modules, values = [alias.name for alias in statement.names], []
    elif isinstance(statement, ast.ImportFrom) and statement.module != "__future__":
        modules = [statement.module or ""]
        values = [alias.asname or alias.name for alias in statement.names if alias.name != "*"]
    else:
        return [statement]
    report = ast.parse(f"{_AFTER_IMPORT}({modules!r}, [{', '.join(values)}])").body[0]
    for node in ast.walk(report):
        ast.copy_location(node, statement)
    return [statement, report]
