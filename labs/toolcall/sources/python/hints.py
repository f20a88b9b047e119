"""Rebuilds the type hints of pasted source from its syntax tree.

Only the names in `known_types` are looked up and only literals are read, so no pasted code runs.
"""

import ast
import enum
import warnings
from typing import Annotated, Any, ForwardRef, Literal, Optional, Union

from pydantic import BaseModel, Field, create_model

from toolcall.shapes.problems import backticked
from toolcall.sources.findings import UnreadableError
from toolcall.sources.literals import UNKNOWN, last_name, literal, parse_hint
from toolcall.sources.python.injection import is_injected
from toolcall.sources.python.known_types import TYPES
from toolcall.sources.python.source import Function, Source, assignments
from toolcall.sources.python.values import Values, entries

FIELD_OPTIONS = {
    *("default", "description", "examples", "gt", "ge", "lt", "le", "multiple_of"),
    *("min_length", "max_length", "pattern", "strict", "alias", "title", "json_schema_extra"),
}
FACTORIES = {"list": list, "dict": dict, "set": set}
ENUMS = {"Enum", "StrEnum", "IntEnum"}
KNOWN_BASES = {"BaseModel", "TypedDict", "object"}
CONFIG_OPTIONS = ("extra", "strict")
MAX_HINT_PARTS = 3000


class NeedsRunError(Exception):
    """A tool cannot be judged without the value of this node."""

    def __init__(self, node: ast.AST) -> None:
        self.node = node


class Hints:
    """The types and values of one tool, and what was left out of them."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.values = Values(source, self._schema_of)
        self.hidden: list[str] = []  # The parameters that a framework fills in.
        self.lost_description = False
        self._skipped: list[ast.AST] = []
        self._built: dict[str, Any] = {}
        self._fields: dict[str, dict[str, Any]] = {}  # Each class's hints and defaults.
        self._open_aliases: set[ast.AST] = set()
        self._parts = 0

    def hint(self, node: ast.expr) -> Any:
        self.source.spend()
        self._parts += 1
        if self._parts > MAX_HINT_PARTS:
            raise UnreadableError(
                f"تزيد أجزاء الأنواع في أداة واحدة على {MAX_HINT_PARTS} بعد فكّ أسمائها، وهو الحد."
            )
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return self.hint(parse_hint(node.value))
        if isinstance(node, ast.Constant) and node.value in (None, ...):
            return node.value or type(None)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            return Union[self.hint(node.left), self.hint(node.right)]  # noqa: UP007
        if isinstance(node, ast.Subscript):
            return self._generic(node)
        name = "" if isinstance(node, ast.Call) else last_name(node)
        if name in self.source.classes:
            return self._named(name)
        alias = self.source.definition(node) if isinstance(node, ast.Name) else None
        if isinstance(alias, ast.expr) and alias not in self._open_aliases:
            self._open_aliases.add(alias)
            hint = self.hint(alias)
            self._open_aliases.remove(alias)
            return hint
        return TYPES[name] if name in TYPES else self.skip(node, Any)

    def value(self, node: ast.expr) -> Any:
        """Plain data or a `Field(...)`, and otherwise UNKNOWN."""
        call = self.source.followed(node)
        if isinstance(call, ast.Call) and last_name(call) in ("Field", "field"):
            return self._field(call)
        return self.values.whole(node)

    def hides(self, name: str, hint: ast.expr | None, default: ast.expr | None) -> bool:
        if found := is_injected(hint, default, self.source):
            self.hidden.append(name)
        return found

    def fields_of(self, node: ast.ClassDef) -> dict[str, Any]:
        self._named(node.name)
        if node.name not in self._fields:
            raise NeedsRunError(ast.Name(node.name))
        return self._fields[node.name]

    def is_closed(self, node: ast.ClassDef) -> bool:
        return bool(self._named(node.name).model_config.get("extra") == "forbid")

    def skip(self, node: ast.AST, instead: Any = None) -> Any:
        """Note what cannot be read without running it."""
        self._skipped.append(node)
        return instead

    def skipped(self) -> list[str]:
        return list(dict.fromkeys(map(shown, dict.fromkeys(self._skipped + self.values.ignored))))

    def default(self, node: ast.expr | None) -> Any:
        if node is None or getattr(node, "value", None) is ...:
            return ...
        value = self.value(node)
        # Still optional, though its default cannot be known.
        return self.skip(node, Field(default_factory=lambda: None)) if value is UNKNOWN else value

    def resolve_forward_references(self) -> None:
        """For the classes that refer to themselves or to each other."""
        for built in self._built.values():
            if isinstance(built, type) and issubclass(built, BaseModel):
                built.model_rebuild(_types_namespace=self._built)

    def _generic(self, node: ast.Subscript) -> Any:
        name = last_name(node.value)
        items = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if name == "Literal":
            options = tuple(self.value(item) for item in items)
            return self.skip(node, Any) if UNKNOWN in options else Literal[options]
        if name == "Annotated":
            notes = [self._note(item) for item in items[1:]]
            return Annotated[self.hint(items[0]), *notes] if notes else self.hint(items[0])
        if name in ("Required", "NotRequired"):
            return self.hint(items[0])
        if TYPES.get(name) not in (list, dict, set, tuple, Union, Optional):
            return self.skip(node, Any)
        inner = tuple(self.hint(item) for item in items)
        return TYPES[name][inner if len(inner) > 1 else inner[0]]

    def _note(self, node: ast.expr) -> Any:
        value = self.value(node)
        if isinstance(value, str):
            return Field(description=value)
        return self.skip(node, Field()) if value is UNKNOWN else value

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
                options["default_factory"] = factory or self.skip(node, lambda: None)
            else:
                self.skip(node)
                self.lost_description |= name == "description"
        return Field(**options)

    def _named(self, name: str) -> Any:
        if name not in self._built:
            self._built[name] = ForwardRef(name)
            node = self.source.classes[name]
            is_enum = ENUMS & {last_name(base) for base in node.bases}
            self._built[name] = self._enum(node) if is_enum else self._model(node)
        return self._built[name]

    def _enum(self, node: ast.ClassDef) -> Any:
        members = {name: self.values.whole(value) for name, value in assignments(node.body).items()}
        if UNKNOWN in members.values():
            return self.skip(ast.Name(node.name), Any)
        options_type: Any = enum.Enum(node.name, members)  # type: ignore[misc]
        options_type.__doc__ = ast.get_docstring(node)
        return options_type

    def _model(self, node: ast.ClassDef) -> Any:
        bases = [last_name(base) for base in node.bases]
        if not KNOWN_BASES.union(self.source.classes).issuperset(bases):
            # It may inherit fields, or be no object at all.
            return self.skip(ast.Name(f"{node.name}({', '.join(bases)})"), Any)
        parents = tuple(self._named(base) for base in bases if base in self.source.classes)
        if Any in parents:
            return Any
        fields = self._own_fields(node)
        inherited = [item for base in bases for item in self._fields.get(base, {}).items()]
        self._fields[node.name] = {**dict(inherited), **fields}
        return create_model(
            node.name,
            __base__=parents or None,
            __doc__=ast.get_docstring(node),
            __cls_kwargs__=self._config(node),
            **fields,
        )

    def _own_fields(self, node: ast.ClassDef) -> dict[str, Any]:
        partial = any(one.arg == "total" and not literal(one.value) for one in node.keywords)
        fields: dict[str, Any] = {}
        for item in node.body:
            if isinstance(item, Function) and (item.decorator_list or "init" in item.name):
                self.skip(ast.Name(f"{node.name}.{item.name}"))
            if not (isinstance(item, ast.AnnAssign) and isinstance(item.target, ast.Name)):
                continue
            name, wrapper = item.target.id, last_name(item.annotation)
            is_field = name[0] != "_" and name != "model_config" and wrapper != "ClassVar"
            if is_field and not self.hides(name, item.annotation, item.value):
                optional = wrapper == "NotRequired" or (partial and wrapper != "Required")
                absent = Field(default_factory=lambda: None)
                default = absent if optional else self.default(item.value)
                fields[name] = (self.hint(item.annotation), default)
        return fields

    def _config(self, node: ast.ClassDef) -> dict[str, Any]:
        """From `model_config`, an inner `Config`, or the keywords beside the bases."""
        given = {one.arg or "**": one.value for one in node.keywords if one.arg != "total"}
        for item in node.body:
            if isinstance(item, ast.ClassDef) and item.name == "Config":
                given |= assignments(item.body)
        if written := assignments(node.body).get("model_config"):
            pairs = entries(self.source.followed(written))
            for key, value in [(None, written)] if pairs is None else pairs:
                given[str(getattr(key, "value", "model_config"))] = value
        config = {}
        for name, value in given.items():
            if name in CONFIG_OPTIONS and (known := self.values.whole(value)) is not UNKNOWN:
                config[name] = known
            else:
                self.skip(ast.keyword(name, value))
        return config

    def _schema_of(self, node: ast.ClassDef) -> Any:
        try:
            with warnings.catch_warnings(action="ignore"):
                model = self._named(node.name)
                self.resolve_forward_references()
                return model.model_json_schema()
        except UnreadableError:
            raise
        except Exception:  # It is no model, or one that Pydantic refuses.
            return UNKNOWN


def shown(node: ast.AST) -> str:
    return backticked(ast.unparse(node), 50)
