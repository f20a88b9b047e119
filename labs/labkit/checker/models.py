"""The Pydantic model that a person would write for a JSON Schema."""

import datetime
import uuid
from typing import Annotated, Any, ForwardRef, Literal, Union

from pydantic import AnyUrl, BaseModel, ConfigDict, Field, TypeAdapter, create_model
from pydantic_core import SchemaError

from labkit.checker.lints import KEYWORDS
from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked
from toolcall.shapes.schemas import lookup, types_of

SCALARS = {"string": str, "integer": int, "number": float, "boolean": bool, "null": type(None)}
FORMATS = {
    "date": datetime.date,
    "time": datetime.time,
    "date-time": datetime.datetime,
    "uuid": uuid.UUID,
    "uri": AnyUrl,
}
NUMBERS = {
    "minimum": "ge",
    "maximum": "le",
    "exclusiveMinimum": "gt",
    "exclusiveMaximum": "lt",
    "multipleOf": "multiple_of",
}
LIMITS = {
    "integer": NUMBERS,
    "number": NUMBERS,
    "string": {"minLength": "min_length", "maxLength": "max_length", "pattern": "pattern"},
    "array": {"minItems": "min_length", "maxItems": "max_length"},
}
NOTES = {"title", "description", "default", "examples", "deprecated", "$defs", "definitions"}


class Translation:
    """`left_out` names the rules that the model does not carry."""

    def __init__(self, root: Schema) -> None:
        self.root = root
        self.left_out: list[str] = []
        self._named: dict[str, Any] = {}
        self._models: list[type[BaseModel]] = []
        hint = self._reference(root)
        for model in self._models:
            model.model_rebuild(_types_namespace=self._named)
        self.adapter: TypeAdapter[Any] = TypeAdapter(hint)

    def _reference(self, target: Any) -> Any:
        name = f"Part{id(target)}"
        if name not in self._named:
            self._named[name] = ForwardRef(name)
            self._named[name] = self._hint(target)
        return self._named[name]

    def _hint(self, schema: Any) -> Any:
        if not isinstance(schema, dict):
            return Any
        used = set(NOTES)
        hint = self._choose(schema, used)
        self.left_out += [backticked(key) for key in schema if key in KEYWORDS and key not in used]
        return hint

    def _choose(self, schema: Schema, used: set[str]) -> Any:
        options = [schema["const"]] if "const" in schema else schema.get("enum")
        if options and not any(isinstance(option, dict | list) for option in options):
            used |= {"const", "enum", "type"}
            return Literal[tuple(options)]
        if (target := lookup(self.root, schema.get("$ref"))) is not None:
            used |= {"$ref", "type"}
            return self._reference(target)
        for keyword in ("anyOf", "oneOf", "allOf"):
            parts = schema.get(keyword, ())
            if parts and "properties" not in schema and (keyword != "allOf" or len(parts) == 1):
                used |= {keyword, "type"}
                inherited = {"type": schema["type"]} if "type" in schema else {}
                hints = [self._hint(inherited | one) for one in parts if isinstance(one, dict)]
                return Union[tuple(hints or [Any])]  # noqa: UP007
        used.add("type")
        kinds = types_of(schema) or (["object"] if "properties" in schema else [])
        return Union[tuple([self._typed(kind, schema, used) for kind in kinds] or [Any])]  # noqa: UP007

    def _typed(self, kind: str, schema: Schema, used: set[str]) -> Any:
        if kind == "object":
            return self._object(schema, used)
        if kind == "string" and schema.get("format") in FORMATS:
            used.add("format")
            return FORMATS[schema["format"]]
        hint: Any = SCALARS.get(kind, Any)
        if kind == "array":
            is_plain = "prefixItems" not in schema and isinstance(schema.get("items"), dict)
            used |= {"items"} if is_plain else set()
            hint = list[self._hint(schema["items"]) if is_plain else Any]  # type: ignore[misc]
        for keyword, option in LIMITS.get(kind, {}).items():
            if keyword in schema:
                limited = Annotated[hint, Field(**{option: schema[keyword]})]
                try:
                    TypeAdapter(limited if kind != "array" else Any)
                except SchemaError:  # Such as a look-ahead, which Pydantic's patterns lack.
                    continue
                hint = limited
                used.add(keyword)
        return hint

    def _object(self, schema: Schema, used: set[str]) -> Any:
        used |= {"properties", "required", "additionalProperties"}
        rest, required = schema.get("additionalProperties"), schema.get("required", ())
        properties = {**dict.fromkeys(required, True), **schema.get("properties", {})}
        if "properties" not in schema and not required and rest is not False:
            return dict[str, self._hint(rest)]  # type: ignore[misc]
        if isinstance(rest, dict) and rest:
            used.remove("additionalProperties")
        fields: dict[str, Any] = {}
        for index, (name, part) in enumerate(properties.items()):
            has_default = isinstance(part, dict) and "default" in part
            default = ... if name in required else part["default"] if has_default else None
            hidden = _is_none if default is None and not has_default else None
            field = Field(default, alias=name, exclude_if=hidden)
            fields[f"field_{index}"] = (self._hint(part), field)
        config = ConfigDict(extra="forbid" if rest is False else "allow" if rest else "ignore")
        self._models.append(create_model("Object", __config__=config, **fields))
        return self._models[-1]


def _is_none(value: Any) -> bool:
    return value is None
