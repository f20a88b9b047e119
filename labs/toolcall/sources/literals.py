"""Reads the plain values in Python source, without running any of it."""

import ast
import json
import warnings
from typing import Any

from toolcall.shapes.problems import json_problem

UNKNOWN: Any = object()


def parse_python(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # Such as "\d" outside a raw string.
        return ast.parse(text)


def parse_hint(text: str) -> ast.expr:
    """A hint that is written as text."""
    statement = parse_python(f"_ = ({text.strip()})").body[0]
    assert isinstance(statement, ast.Assign)
    return statement.value


def literal(node: ast.expr) -> Any:
    """The node's value if it is plain JSON data, and otherwise UNKNOWN."""
    try:
        value = json.loads(json.dumps(ast.literal_eval(node)))
    except (ValueError, TypeError, RecursionError):
        return UNKNOWN
    return UNKNOWN if json_problem(value) else value


def read_literal(text: str) -> Any:
    """The value of text that is one Python literal, or None."""
    try:
        body = parse_python(text.strip()).body
    except (SyntaxError, RecursionError, MemoryError):
        return None
    value = literal(body[0].value) if len(body) == 1 and isinstance(body[0], ast.Expr) else None
    return None if value is UNKNOWN else value


def is_computed(text: str) -> bool:
    """Whether the text is Python with a call or an f-string in it, and so no broken JSON."""
    try:
        nodes = ast.walk(parse_python(text.strip()))
    except (SyntaxError, RecursionError, MemoryError):
        return False
    return any(isinstance(node, ast.Call | ast.JoinedStr) for node in nodes)


def last_name(node: ast.expr) -> str:
    """`Field` for both `Field` and `pydantic.Field`, and for a call or a subscript of either."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    if isinstance(node, ast.Subscript):
        return last_name(node.value)
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")
