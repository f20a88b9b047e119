"""Rebuilds the type hints of pasted source from its syntax tree.

Only the names below are ever looked up and only literals are read, so no pasted code runs.
"""

import ast
import datetime
import decimal
import enum
import pathlib
import uuid
from typing import Annotated, Any, ForwardRef, Literal, Optional, Union

import pydantic
from pydantic import BaseModel, Field, create_model

from labkit.checker.literals import UNKNOWN, last_name, literal, parse_python
from toolcall.shapes.problems import backticked

PYDANTIC_TYPES = (
    *("HttpUrl", "AnyUrl", "PositiveInt", "NonNegativeInt", "PositiveFloat", "NonNegativeFloat"),
    *("StrictInt", "StrictStr", "StrictBool", "StrictFloat"),
)
TYPES: dict[str, Any] = {
    **{kind.__name__: kind for kind in (str, int, float, bool, bytes, list, dict, set, tuple)},
    **{kind.__name__: kind for kind in (datetime.date, datetime.time, datetime.datetime)},
    **{kind.__name__: kind for kind in (datetime.timedelta, decimal.Decimal, uuid.UUID)},
    **{name: getattr(pydantic, name) for name in PYDANTIC_TYPES},
    "List": list,
    "Sequence": list,
    "Dict": dict,
    "Mapping": dict,
    "Set": set,
    "Tuple": tuple,
    "Any": Any,
    "object": Any,
    "Path": pathlib.PurePosixPath,
    "Union": Union,
    "Optional": Optional,
}
FIELD_OPTIONS = {
    *("default", "description", "examples", "gt", "ge", "lt", "le", "multiple_of"),
    *("min_length", "max_length", "pattern", "strict", "alias", "title", "json_schema_extra"),
}
FACTORIES = {"list": list, "dict": dict, "set": set}
ENUMS = {"Enum", "StrEnum", "IntEnum"}


class Hints:
    """The classes, aliases and constants of one pasted module."""

    def __init__(self, module: ast.Module) -> None:
        self.classes = {node.name: node for node in module.body if isinstance(node, ast.ClassDef)}
        self.assigned = dict(assignments(module.body))
        self.skipped: list[str] = []  # What could not be read without running it.
        self.built: dict[str, Any] = {}
        self.fields: dict[str, dict[str, Any]] = {}  # Each class's hints and defaults.

    def hint(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return self.hint(parse_python(f"_ = {node.value.strip()}").body[0].value)  # type: ignore[attr-defined]
        if isinstance(node, ast.Constant) and node.value in (None, ...):
            return node.value or type(None)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return Union[self.hint(node.left), self.hint(node.right)]  # noqa: UP007
        if isinstance(node, ast.Subscript):
            return self._generic(node)
        name = "" if isinstance(node, ast.Call) else last_name(node)
        if name in self.classes or name in self.assigned:
            return self._named(name)
        return TYPES[name] if name in TYPES else self._skip(node, Any)

    def value(self, node: ast.expr) -> Any:
        """A literal, a constant of the module, a member of its enums, or a `Field(...)`."""
        if isinstance(node, ast.Call) and last_name(node) in ("Field", "field"):
            return self._field(node)
        if isinstance(node, ast.Attribute) and last_name(node.value) in self.classes:
            members = dict(assignments(self.classes[last_name(node.value)].body))
            node = members.get(node.attr, node)
        return literal(self.assigned.get(node.id, node) if isinstance(node, ast.Name) else node)

    def default(self, node: ast.expr | None) -> Any:
        if node is None or getattr(node, "value", None) is ...:
            return ...
        value = self.value(node)
        # Still optional, though its default cannot be known.
        return self._skip(node, Field(default_factory=lambda: None)) if value is UNKNOWN else value

    def finish(self) -> None:
        """Resolve the classes that refer to themselves or to each other."""
        for built in self.built.values():
            if isinstance(built, type) and issubclass(built, BaseModel):
                built.model_rebuild(_types_namespace=self.built)

    def _generic(self, node: ast.Subscript) -> Any:
        name = last_name(node.value)
        items = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if name == "Literal":
            options = tuple(self.value(item) for item in items)
            return self._skip(node, Any) if UNKNOWN in options else Literal[options]
        if name == "Annotated":
            notes = [self._note(item) for item in items[1:]]
            return Annotated[self.hint(items[0]), *notes] if notes else self.hint(items[0])
        if name in ("Required", "NotRequired"):
            return self.hint(items[0])
        if TYPES.get(name) not in (list, dict, set, tuple, Union, Optional):
            return self._skip(node, Any)
        inner = tuple(self.hint(item) for item in items)
        return TYPES[name][inner if len(inner) > 1 else inner[0]]

    def _note(self, node: ast.expr) -> Any:
        value = self.value(node)
        if isinstance(value, str):
            return Field(description=value)
        return self._skip(node, Field()) if value is UNKNOWN else value

    def _field(self, call: ast.Call) -> Any:
        options: dict[str, Any] = {}
        given = [("default", node) for node in call.args[:1]]
        for name, node in given + [(one.arg or "", one.value) for one in call.keywords]:
            value = self.value(node)
            if name == "default" and getattr(node, "value", None) is ...:
                continue
            if name in FIELD_OPTIONS and value is not UNKNOWN:
                options[name] = value
            elif name in ("default", "default_factory"):
                factory = FACTORIES.get(last_name(node))
                options["default_factory"] = factory or self._skip(node, lambda: None)
            else:
                self._skip(node, None)
        return Field(**options)

    def _named(self, name: str) -> Any:
        if name not in self.built:
            is_class = name in self.classes
            self.built[name] = ForwardRef(name) if is_class else Any
            node = self.classes.get(name)
            self.built[name] = self._class(node) if node else self.hint(self.assigned[name])
        return self.built[name]

    def _class(self, node: ast.ClassDef) -> Any:
        bases = [last_name(base) for base in node.bases]
        if ENUMS & set(bases):
            members = {name: literal(value) for name, value in assignments(node.body)}
            if UNKNOWN in members.values():
                return self._skip(ast.Name(node.name), Any)
            options_type: Any = enum.Enum(node.name, members)  # type: ignore[misc]
            options_type.__doc__ = ast.get_docstring(node)
            return options_type
        partial = any(one.arg == "total" and not literal(one.value) for one in node.keywords)
        fields: dict[str, Any] = {}
        for item in node.body:
            if isinstance(item, ast.FunctionDef) and item.decorator_list:
                self._skip(ast.Name(f"{node.name}.{item.name}"), None)
            if isinstance(item, ast.AnnAssign) and isinstance(item.target, ast.Name):
                wrapper = last_name(getattr(item.annotation, "value", item.annotation))
                optional = wrapper == "NotRequired" or (partial and wrapper != "Required")
                default = (
                    Field(default_factory=lambda: None) if optional else self.default(item.value)
                )
                if not item.target.id.startswith("_") and item.target.id != "model_config":
                    fields[item.target.id] = (self.hint(item.annotation), default)
        config = dict(assignments(node.body)).get("model_config")
        options = {one.arg: literal(one.value) for one in getattr(config, "keywords", ())}
        parents = tuple(self._named(base) for base in bases if base in self.classes)
        inherited = [item for base in bases for item in self.fields.get(base, {}).items()]
        self.fields[node.name] = {**dict(inherited), **fields}
        return create_model(
            node.name,
            __base__=parents or None,
            __doc__=ast.get_docstring(node),
            __cls_kwargs__={key: options[key] for key in ("extra", "strict") if key in options},
            **fields,
        )

    def _skip(self, node: ast.expr, instead: Any) -> Any:
        self.skipped.append(backticked(ast.unparse(node), 50))
        return instead


def assignments(body: list[ast.stmt]) -> list[tuple[str, ast.expr]]:
    found = []
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Name):
                found.append((target.id, node.value))
    return found
