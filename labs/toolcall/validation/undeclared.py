"""Strict validation: finds the properties that no part of the schema declares.

Closing each object with `additionalProperties: false` would be wrong, since the parts of an
`allOf` would then refuse each other's properties. So the parts are gathered first.
"""

import re
from collections.abc import Iterator
from typing import Any

from toolcall.shapes import Schema
from toolcall.shapes.problems import Path, Problem
from toolcall.shapes.schemas import types_of
from toolcall.validation.references import Located, enter, targets
from toolcall.validation.wording import unknown_property


def undeclared(
    validator: Any, schemas: list[Located], value: Any, path: Path = ()
) -> Iterator[Problem]:
    """The undeclared properties of a value that all of `schemas` describe, at any depth."""
    if not isinstance(value, dict | list):
        return
    parts = _gather(validator, schemas, value)
    if isinstance(value, list):
        for index, item in enumerate(value):
            inner = [enter(one, base) for part, base in parts for one in _for_item(part, index)]
            yield from undeclared(validator, inner, item, (*path, index))
        return
    if not any(map(_describes_object, (part for part, _ in parts))):
        return
    if any("const" in part or "enum" in part for part, _ in parts):
        return
    names = dict.fromkeys(name for part, _ in parts for name in part.get("properties", {}))
    required = {name for part, _ in parts for name in part.get("required", ())}
    for name, item in value.items():
        inner = [enter(one, base) for part, base in parts for one in _for_property(part, name)]
        if inner or name in required:
            yield from undeclared(validator, inner, item, (*path, name))
        else:
            yield unknown_property((*path, name), names, "additionalProperties")


def _gather(validator: Any, schemas: list[Located], value: Any) -> list[Located]:
    """Every schema that applies to this value, through references and combinations."""

    def fits(located: Located) -> bool:
        return next(validator.descend(value, located[0], resolver=located[1]), None) is None

    parts: dict[int, Located] = {}
    waiting = list(schemas)
    for schema, resolver in waiting:
        if not isinstance(schema, dict) or id(schema) in parts:
            continue
        parts[id(schema)] = (schema, resolver)
        waiting += targets(schema, resolver)
        for keyword in ("anyOf", "oneOf"):
            branches = [enter(branch, resolver) for branch in schema.get(keyword, ())]
            waiting += [branch for branch in branches if fits(branch)] or branches
        inner = list(schema.get("allOf", ()))
        inner += [one for name, one in schema.get("dependentSchemas", {}).items() if name in value]
        if "if" in schema:
            chosen = ("if", "then") if fits(enter(schema["if"], resolver)) else ("else",)
            inner += [schema[keyword] for keyword in chosen if keyword in schema]
        waiting += [enter(one, resolver) for one in inner]
    return list(parts.values())


def _describes_object(schema: Schema) -> bool:
    keywords = ("properties", "patternProperties", "additionalProperties")
    return "object" in types_of(schema) or any(keyword in schema for keyword in keywords)


def _for_property(schema: Schema, name: str) -> list[Any]:
    declared = schema.get("properties", {})
    found = [declared[name]] if name in declared else []
    patterns = schema.get("patternProperties", {})
    found += [one for pattern, one in patterns.items() if re.search(pattern, name)]
    rest = schema.get("additionalProperties", schema.get("unevaluatedProperties", False))
    # A map declares its values and leaves the names free. A bare `true` beside named
    # properties only repeats the default, and declares nothing.
    is_map = rest is not False and not (declared and rest in (True, {}))
    return found or ([rest] if is_map else [])


def _for_item(schema: Schema, index: int) -> list[Any]:
    first = schema.get("prefixItems", [])
    rest = schema.get("items", schema.get("unevaluatedItems", True))
    if isinstance(rest, list):  # How drafts before 2020-12 wrote `prefixItems`.
        first, rest = rest, schema.get("additionalItems", True)
    return [first[index] if index < len(first) else rest]
