"""Walking and rewriting a JSON Schema, without mistaking a property's name for a keyword."""

from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote

from toolcall.shapes import Schema
from toolcall.shapes.problems import Path

# The keywords that hold schemas by name, and those that hold one schema or a list of them.
NAMED = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
NESTED = (
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames", "contentSchema"),
)


def children(schema: Schema) -> Iterator[tuple[Path, Schema]]:
    """The schemas directly inside a schema, each with the keys that lead to it."""
    for keyword, value in schema.items():
        found: list[tuple[Path, Any]] = []
        if keyword in NAMED and isinstance(value, dict):
            found = [((keyword, name), child) for name, child in value.items()]
        elif keyword in NESTED and isinstance(value, list):
            found = [((keyword, index), child) for index, child in enumerate(value)]
        elif keyword in NESTED:
            found = [((keyword,), value)]
        yield from ((keys, child) for keys, child in found if isinstance(child, dict))


def walk(schema: Schema, path: Path = ()) -> Iterator[tuple[Path, Schema]]:
    """A schema and every schema inside it."""
    yield path, schema
    for keys, child in children(schema):
        yield from walk(child, path + keys)


def map_children(schema: Schema, change: Callable[[Schema], Any]) -> Schema:
    """A copy of a schema with `change` applied to each schema directly inside it."""
    result = dict(schema)
    for (keyword, *rest), child in children(schema):
        name = str(keyword)
        if not rest:
            result[name] = change(child)
            continue
        if result[name] is schema[name]:
            result[name] = schema[name].copy()
        result[name][rest[0]] = change(child)
    return result


def types_of(schema: Schema) -> list[Any]:
    """The `type` keyword, always as a list."""
    declared = schema.get("type", [])
    return declared if isinstance(declared, list) else [declared]


def lookup(root: Schema, address: Any) -> Any:
    """What a local reference such as `#/$defs/City` points to, or None."""
    if not isinstance(address, str) or not address.startswith("#"):
        return None
    anchor, *steps = unquote(address[1:]).split("/")
    if anchor:
        return next((part for _, part in walk(root) if part.get("$anchor") == anchor), None)
    found: Any = root
    for step in steps:
        if isinstance(found, list):
            found = {str(index): item for index, item in enumerate(found)}
        key = step.replace("~1", "/").replace("~0", "~")
        found = found.get(key) if isinstance(found, dict) else None
    return found
