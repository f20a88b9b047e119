"""The schema that schemas are checked against."""

import re
from contextlib import suppress
from functools import cache
from typing import Any

from jsonschema import (
    Draft6Validator,
    Draft7Validator,
    Draft201909Validator,
    Draft202012Validator,
    FormatChecker,
)
from jsonschema_specifications import REGISTRY  # type: ignore[import-untyped]

from toolcall.shapes import Schema
from toolcall.shapes.patterns import UnsupportedPatternError, compile_pattern
from toolcall.shapes.schemas import map_children

# Many MCP servers still name these. Any other schema is read as 2020-12.
OLDER_DRAFTS = {
    "json-schema.org/draft-06/schema": Draft6Validator,
    "json-schema.org/draft-07/schema": Draft7Validator,
    "json-schema.org/draft/2019-09/schema": Draft201909Validator,
}


def draft_of(schema: Any) -> Any:
    """The jsonschema class that validates by this schema."""
    named = str(schema.get("$schema")) if isinstance(schema, dict) else ""
    return OLDER_DRAFTS.get(named.partition("://")[2].rstrip("#"), Draft202012Validator)


@cache
def schema_validator(draft: Any) -> Any:
    """A validator whose data is a schema of this draft."""
    rules = _joined_vocabularies()
    rules["properties"]["additionalItems"] = rules
    if draft is not Draft202012Validator:
        rules["properties"]["items"] = {"anyOf": [rules, {"type": "array", "items": rules}]}
        rules["properties"]["$id"] = {"type": "string"}
    patterns = FormatChecker([])
    patterns.checks("regex", raises=re.error)(_compiles)
    return Draft202012Validator(rules, format_checker=patterns)


def _compiles(pattern: object) -> bool:
    with suppress(UnsupportedPatternError):  # That is our limit, and no fault of the schema.
        compile_pattern(pattern if isinstance(pattern, str) else "")
    return True


def _joined_vocabularies() -> Schema:
    """The official 2020-12 meta-schema with its references followed once, ahead of time.

    As published it is eight documents, and resolving them for each property is most of the cost.
    """
    official: Any = Draft202012Validator.META_SCHEMA
    joined: Schema = {"type": official["type"], "properties": {}}

    def expand(part: Any, resolver: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if "$dynamicRef" in part:
            return joined
        own = map_children(part, lambda child: expand(child, resolver))
        if "$ref" not in own:
            return own
        found = resolver.lookup(own.pop("$ref"))
        return {**expand(found.contents, found.resolver), **own}

    top = REGISTRY.resolver(official["$id"])
    for address in (official["$id"], *(part["$ref"] for part in official["allOf"])):
        document = top.lookup(address)
        for keyword, rule in document.contents["properties"].items():
            joined["properties"][keyword] = expand(rule, document.resolver)
    return joined
