"""Works out the JSON value of an expression from literals and the module's own constants."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from toolcall.arguments import ArgumentsError, parse_json
from toolcall.sources.literals import UNKNOWN, last_name, literal
from toolcall.sources.python.source import Source, assignments

# The SDKs' classes that only hold the fields given to them.
RECORDS = ("dict", "ConfigDict", "Schema", "FunctionDeclaration", "FunctionDefinition", "Tool")
FUNCTION_OPTIONS = ("func", "fn", "coroutine", "async_fn")
SPELLINGS = {"input_schema": "inputSchema", "output_schema": "outputSchema"}


@dataclass(frozen=True)
class Unread:
    """Stands where only a run could give the value."""

    node: ast.AST


class Values:
    def __init__(self, source: Source, schema_of: Callable[[ast.ClassDef], Any]) -> None:
        self.source, self.schema_of = source, schema_of
        self.ignored: list[ast.AST] = []  # Later changes to the variables that were read.

    def whole(self, node: ast.AST) -> Any:
        """The value, or UNKNOWN if any part of it is."""
        value = self.read(node)
        return UNKNOWN if any(unread_in(value)) else value

    def read(self, node: ast.AST) -> Any:
        """The value, with an `Unread` for each part that cannot be known."""
        value = self._read(node)
        self.source.spend(1 + len(value) // 10 if isinstance(value, str) else 1)
        return Unread(node) if value is UNKNOWN else value

    def _read(self, node: ast.AST) -> Any:
        match node:
            case ast.Constant() | ast.UnaryOp():
                return literal(node)
            case ast.Name() if isinstance(found := self.source.definition(node), ast.expr):
                self.ignored += self.source.changes(node)
                return self.read(found)
            case ast.List(items) | ast.Tuple(items):
                return [one for item in items for one in self._items(item)]
            case ast.Dict() | ast.Call() if (pairs := entries(node)) is not None:
                return self._object(pairs)
            case ast.JoinedStr(parts):
                texts = [self.whole(part) for part in parts]
                return UNKNOWN if UNKNOWN in texts else "".join(texts)
            case ast.FormattedValue(inner, -1, None):
                value = self.whole(inner)
                # How an enum's member prints depends on its class.
                is_member = isinstance(inner, ast.Attribute) and inner.attr != "value"
                return UNKNOWN if is_member or type(value) not in (str, int, float) else str(value)
            case ast.BinOp(left, operator, right):
                return _combined(self.read(left), operator, self.read(right))
            case ast.Attribute():
                return self._attribute(node)
            case ast.Call():
                return self._call(node)
        return UNKNOWN

    def _items(self, node: ast.expr) -> list[Any]:
        if not isinstance(node, ast.Starred):
            return [self.read(node)]
        return items if isinstance(items := self.read(node.value), list) else [Unread(node)]

    def _object(self, pairs: list[tuple[ast.expr | None, ast.expr]]) -> Any:
        made: dict[str, Any] = {}
        for key, node in pairs:
            name, value = key and self.read(key), self.read(node)
            if key is None and isinstance(value, dict):
                made |= value
            elif isinstance(name, str):
                made[name] = value
            else:
                return Unread(key or node)
        return made

    def _attribute(self, node: ast.Attribute) -> Any:
        if isinstance(owner := self.source.followed(node.value), ast.ClassDef):
            member = assignments(owner.body).get(node.attr)
            return self.read(member) if member else UNKNOWN
        if node.attr == "value" and isinstance(node.value, ast.Attribute):
            return self.whole(node.value)
        return node.attr if last_name(node.value) == "Type" else UNKNOWN  # Gemini's `Type.OBJECT`.

    def _call(self, node: ast.Call) -> Any:
        name = last_name(node)
        receiver = getattr(node.func, "value", node.func)
        if node.keywords or len(node.args) > 1:
            return UNKNOWN
        if name == "model_json_schema":
            model = self.source.followed(receiver)
            return self.schema_of(model) if isinstance(model, ast.ClassDef) else UNKNOWN
        if not node.args:
            value = self.whole(receiver) if name in ("strip", "keys") else None
            if name == "keys":
                return list(value) if isinstance(value, dict) else UNKNOWN
            return value.strip() if isinstance(value, str) else UNKNOWN
        value = self.whole(node.args[0])
        if name in ("list", "tuple") and isinstance(value, list | dict):
            return list(value)
        if name in ("dedent", "cleandoc") and isinstance(value, str):
            return (textwrap.dedent if name == "dedent" else inspect.cleandoc)(value)
        with suppress(ArgumentsError):
            if name == "loads" and isinstance(value, str):
                return parse_json(value)
        if name == "join" and isinstance(value, list):
            glue = self.whole(receiver)
            if all(isinstance(text, str) for text in [glue, *value]):
                self.source.spend(len(glue) * len(value) // 10)
                return glue.join(value)
        return UNKNOWN


def entries(node: ast.AST) -> list[tuple[ast.expr | None, ast.expr]] | None:
    """The keys and values of a dict, or of a call that makes the like. `**` has no key."""
    if isinstance(node, ast.Dict):
        return list(zip(node.keys, node.values, strict=True))
    if not isinstance(node, ast.Call) or node.args:
        return None
    name = last_name(node)
    if name not in RECORDS and not name.endswith(("ToolParam", "ToolDefinition")):
        return None
    if any(one.arg in FUNCTION_OPTIONS for one in node.keywords):
        return None  # LangChain's `Tool(func=...)` takes its arguments from the function.
    spellings = SPELLINGS if name == "Tool" else {}  # MCP's class takes either.
    return [
        (ast.Constant(spellings.get(one.arg, one.arg)) if one.arg else None, one.value)
        for one in node.keywords
    ]


def unread_in(value: Any) -> Iterator[Unread]:
    if isinstance(value, Unread):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from unread_in(inner)


def _combined(left: Any, operator: ast.operator, right: Any) -> Any:
    kind = type(left) if type(left) is type(right) else None
    if isinstance(operator, ast.Add) and kind in (str, list):
        return left + right
    return left | right if isinstance(operator, ast.BitOr) and kind is dict else UNKNOWN
