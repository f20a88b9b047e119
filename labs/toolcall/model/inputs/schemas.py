"""Reads tool definitions, however odd, into plain records."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from toolcall.model.inputs.roles import direction_of, role_of
from toolcall.model.language.meanings import topic
from toolcall.shapes import Definition, Schema

MAX_DEPTH = 5
MAX_FIELDS = 200
_TYPES = {
    "dict": "object", "float": "number", "double": "number", "int": "integer", "str": "string",
    "tuple": "array", "list": "array", "bool": "boolean", "any": "string",
}  # fmt: skip
_KNOWN = {"object", "array", "string", "number", "integer", "boolean"}


@dataclass(eq=False)
class Field:
    name: str
    type: str
    description: str
    required: bool
    schema: Schema
    options: list[Any]
    fields: list["Field"] = field(default_factory=list)
    item: "Field | None" = None

    @cached_property
    def role(self) -> str:
        """What kind of value a string holds: "url", "place", "date" and so on."""
        return role_of(self.name, self.description, str(self.schema.get("format", "")))

    @cached_property
    def direction(self) -> str:
        # A stay ends with «المغادرة» and a journey begins with it, so dates go by name alone.
        is_moment = self.role in ("date", "time", "datetime")
        return direction_of(self.name, "" if is_moment or not self.role else self.description)

    @cached_property
    def topic(self) -> frozenset[str]:
        return topic(f"{self.name} {self.description}")

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")

    def bound(self, keyword: str, otherwise: float) -> float:
        value = self.schema.get(keyword)
        return value if isinstance(value, int | float) else otherwise


@dataclass(eq=False)
class OfferedTool:
    """A tool as the model sees it."""

    name: str
    description: str
    parameters: Any

    @cached_property
    def fields(self) -> list[Field]:
        return _Reader(self.parameters).read("", self.parameters, True, 0).fields

    @cached_property
    def topic(self) -> frozenset[str]:
        return topic(f"{self.name} {self.description}")

    @cached_property
    def purpose(self) -> frozenset[str]:
        """The topic of the name and first sentence, without later advice on other tools."""
        return topic(self.name + " " + re.split(r"[.\n؛]", self.description.strip())[0])

    @property
    def definition(self) -> Definition:
        parameters = self.parameters if isinstance(self.parameters, dict) else {}
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": function}


def read_tool(definition: Any) -> OfferedTool:
    function = definition.get("function", definition) if isinstance(definition, dict) else None
    if not isinstance(function, dict) or not isinstance(function.get("name"), str):
        raise TypeError(
            "كل أداة يجب أن تكون تعريفًا فيه `name`، أو دالة عليها `@tool`. "
            f"وصل: `{str(definition)[:80]}`"
        )
    keys = ("parameters", "input_schema", "inputSchema")
    parameters: Any = next((function[key] for key in keys if key in function), {})
    return OfferedTool(function["name"], str(function.get("description") or ""), parameters)


class _Reader:
    """Follows references within a budget, so that recursion costs little."""

    def __init__(self, root: Any) -> None:
        self.root = root
        self.budget = MAX_FIELDS * 10

    def read(self, name: str, source: Any, required: bool, depth: int) -> Field:
        schema = self._flatten(source, 0)
        options = [schema["const"]] if "const" in schema else _listed(schema.get("enum"))
        options = [option for option in options if option is not None]
        description = str(schema.get("description") or "")
        found = Field(name, _type_of(schema, options), description, required, schema, options)
        if depth >= MAX_DEPTH or self.budget <= 0:
            return found
        if found.type == "array":
            found.item = self.read(name, schema.get("items"), required, depth + 1)
            found.item.description = f"{description} {found.item.description}"
        if isinstance(schema.get("properties"), dict):
            needed = _listed(schema.get("required"))
            found.fields = [
                self.read(str(key), part, key in needed, depth + 1)
                for key, part in list(schema["properties"].items())[:MAX_FIELDS]
                if part is not False
            ]
        return found

    def _flatten(self, source: Any, hops: int) -> Schema:
        self.budget -= 1
        if not isinstance(source, dict):
            return {}
        if hops > MAX_DEPTH or self.budget <= 0:
            return source
        parts = [self._flatten(part, hops + 1) for part in _listed(source.get("allOf"))]
        if "$ref" in source:
            parts.append(self._flatten(self._target(str(source["$ref"])), hops + 1))
        branches = _listed(source.get("anyOf")) or _listed(source.get("oneOf"))
        branches = [self._flatten(branch, hops + 1) for branch in branches]
        real = [branch for branch in branches if branch.get("type") != "null"]
        if real and all("const" in branch for branch in real):
            parts.append({"enum": [branch["const"] for branch in real]})
        else:
            parts += real[:1]
        merged: Schema = {}
        for part in [*parts, source]:
            earlier, later = merged.get("properties"), part.get("properties")
            needed = _listed(merged.get("required")) + _listed(part.get("required"))
            merged |= part | {"required": needed}
            if isinstance(earlier, dict) and isinstance(later, dict):
                merged["properties"] = earlier | later
        if len(real) < len(branches) or "null" in _listed(merged.get("type")):
            merged["nullable"] = True
        return merged

    def _target(self, reference: str) -> Any:
        node = self.root if reference.startswith("#") else None
        for key in reference.split("/")[1:]:
            node = node.get(key) if isinstance(node, dict) else None
        return node


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else []


def _type_of(schema: Schema, options: list[Any]) -> str:
    for declared in _listed(schema.get("type")) or [schema.get("type")]:
        name = str(declared).lower()
        if _TYPES.get(name, name) in _KNOWN:
            return _TYPES.get(name, name)
    if "properties" in schema:
        return "object"
    if "items" in schema:
        return "array"
    sample = options[0] if options else schema.get("default")
    guessed = _TYPES.get(type(sample).__name__, "string")
    return "number" if "minimum" in schema or "maximum" in schema else guessed
