"""Strict mode for the simulated model. A real provider constrains generation; we mend after it."""

from collections.abc import Mapping
from typing import Any

from toolcall.shapes import Schema
from toolcall.shapes.problems import MAX_DEPTH, Path
from toolcall.shapes.schemas import lookup, types_of

_ABSENT: Any = object()
_KINDS: dict[str, Any] = {
    "object": dict,
    "array": list,
    "string": str,
    "boolean": bool,
    "integer": int,
    "number": int | float,
    "null": type(None),
}
_BLANK_FORMATS = {"date": "1970-01-01", "date-time": "1970-01-01T00:00:00Z", "time": "00:00:00"}
MAX_BLANKS = 1000


def conform(root: Schema, value: Any, known: Mapping[str, Any]) -> tuple[Any, list[Path]]:
    """The value in the schema's shape, and the places that had to be filled with a blank.

    What is missing comes from `known` by its name, then from a default, then is null.
    """
    blanks: list[Path] = []

    def mend(part: Any, value: Any, path: Path) -> Any:
        options = _options(root, part)
        if len(path) > MAX_DEPTH or len(blanks) > MAX_BLANKS or not options:
            return None if value is _ABSENT else value
        named = known.get(path[-1], _ABSENT) if path and isinstance(path[-1], str) else _ABSENT
        default = part.get("default", _ABSENT)
        for candidate in (_ABSENT if value is None else value, named, default, None):
            if schema := next((one for one in options if _fits(one, candidate)), None):
                return inside(schema, candidate, path)
        blank = _blank(options[0])
        if not isinstance(blank, dict) and "const" not in options[0]:
            blanks.append(path)
        return inside(options[0], blank, path)

    def inside(schema: Schema, value: Any, path: Path) -> Any:
        if isinstance(value, list):
            return [mend(schema.get("items"), one, (*path, at)) for at, one in enumerate(value)]
        if not isinstance(value, dict) or "properties" not in schema:
            return value
        return {
            name: mend(part, value.get(name, _ABSENT), (*path, name))
            for name, part in schema["properties"].items()
            if name in value or name in schema.get("required", ())
        }

    return mend(root, value, ()), blanks


def _options(root: Schema, part: Any) -> list[Schema]:
    """The plain schemas that a part stands for, through references and alternatives."""
    found, waiting, seen = [], [part], set()
    while waiting:
        part = waiting.pop(0)
        if not isinstance(part, dict) or id(part) in seen:
            continue
        seen.add(id(part))
        inner = [*part.get("anyOf", ()), *part.get("oneOf", ())]
        if "$ref" in part:
            inner.append(lookup(root, part["$ref"]))
        waiting += inner
        if not inner and part:
            found.append(part)
    return found


def _fits(schema: Schema, value: Any) -> bool:
    if value is _ABSENT or value not in schema.get("enum", [schema.get("const", value)]):
        return False
    kinds = types_of(schema) or _KINDS
    if isinstance(value, bool):
        return "boolean" in kinds
    if isinstance(value, int | float) and not (
        schema.get("minimum", value) <= value <= schema.get("maximum", value)
    ):
        return False
    return any(isinstance(value, _KINDS[kind]) for kind in kinds)


def _blank(schema: Schema) -> Any:
    if "const" in schema or schema.get("enum"):
        return schema["const"] if "const" in schema else schema["enum"][0]
    kind = next(iter(sorted(types_of(schema))), "string")
    if kind in ("integer", "number"):
        lowest = schema.get("minimum", schema.get("exclusiveMinimum", -1) + 1)
        return int(lowest) if kind == "integer" else lowest
    return _BLANK_FORMATS.get(schema.get("format", ""), "") if kind == "string" else _KINDS[kind]()
