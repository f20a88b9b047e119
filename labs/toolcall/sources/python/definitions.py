"""Reads a definition that is written as a dict, or as an SDK's record."""

import ast
from typing import Any

from toolcall.shapes.schemas import NAMED
from toolcall.sources.python.hints import Hints, NeedsRunError
from toolcall.sources.python.source import ADDING, targets
from toolcall.sources.python.values import Unread, unread_in

# A tool can still be judged without these. Without any other part, the verdict would be a guess.
DETAILS = {
    *("description", "title", "default", "examples", "enum", "const", "pattern", "format"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"),
    *("annotations", "outputSchema", "cache_control"),
}


def read_definition(node: ast.AST, hints: Hints) -> Any:
    """Its value without the details that only a run could give, which `hints` then names."""
    value = known_parts(hints.values.read(node), hints)
    for target in targets(hints.source.statement(node)):
        for change in hints.source.changes(target) if isinstance(target, ast.Name) else ():
            if not _adds_a_tool(change):
                hints.skip(change)
    return value


def known_parts(value: Any, hints: Hints, holds_names: bool = False) -> Any:
    """Raises NeedsRunError for a part that is no detail."""
    if isinstance(value, list):
        return [known_parts(item, hints) for item in value]
    if not isinstance(value, dict):
        if isinstance(value, Unread):
            raise NeedsRunError(value.node)
        return value
    kept = {}
    for key, inner in value.items():
        if key in DETAILS and not holds_names and (unread := next(unread_in(inner), None)):
            hints.skip(unread.node)
            hints.lost_description |= key == "description"
        else:
            kept[key] = known_parts(inner, hints, key in NAMED and not holds_names)
    return kept


def _adds_a_tool(change: ast.AST) -> bool:
    match change:
        case ast.Call(ast.Attribute(ast.Name(), method)):
            return method in ADDING
        case ast.AugAssign(ast.Name(), ast.Add()):
            return True
    return False
