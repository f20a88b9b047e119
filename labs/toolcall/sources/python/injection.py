"""Knows the parameters that a framework fills in, and hides from the model."""

import ast

from toolcall.sources.literals import last_name, parse_hint
from toolcall.sources.python.source import Source

TYPES = {
    *("Context", "ToolContext", "ToolRuntime", "RunContext", "RunContextWrapper"),
    *("RunnableConfig", "Callbacks", "CallbackManagerForToolRun", "AsyncCallbackManagerForToolRun"),
}
MARKS = {"InjectedToolArg", "InjectedToolCallId", "InjectedState", "InjectedStore"}
DEFAULTS = {"Depends", "CurrentContext"}


def is_injected(hint: ast.AST | None, default: ast.expr | None, source: Source) -> bool:
    if isinstance(default, ast.Call) and last_name(default) in DEFAULTS:
        return True
    return hint is not None and _is_injected_type(hint, source)


def _is_injected_type(hint: ast.AST, source: Source) -> bool:
    node = source.followed(hint)
    match node:
        case ast.Constant(str(text)):
            options = [parse_hint(text)]
        case ast.BinOp(left, ast.BitOr(), right):
            options = [left, right]
        case ast.Subscript(outer, inner):
            options = list(getattr(inner, "elts", [inner]))
            if last_name(outer) == "Annotated":
                if any(last_name(note) in MARKS for note in options[1:]):
                    return True
                options = options[:1]
            elif last_name(outer) not in ("Optional", "Union"):
                options = [outer]
        case _:
            return isinstance(node, ast.expr) and last_name(node) in TYPES
    return any(_is_injected_type(option, source) for option in options)
