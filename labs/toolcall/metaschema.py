"""The schema that schemas are checked against."""

from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker
from jsonschema_specifications import REGISTRY  # type: ignore[import-untyped]

from toolcall.schemas import map_children
from toolcall.shapes import Schema


@cache
def schema_validator(draft: Any) -> Any:
    """A validator whose data is a schema of this draft."""
    rules = _joined_vocabularies() if draft is Draft202012Validator else draft.META_SCHEMA
    return draft(rules, format_checker=FormatChecker(["regex"]))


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
