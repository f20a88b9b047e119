"""Rewrites the older drafts' syntax as JSON Schema 2020-12, which is all that providers read."""

from copy import deepcopy
from urllib.parse import unquote

from toolcall.shapes import Schema
from toolcall.shapes.problems import Path
from toolcall.shapes.schemas import walk

DRAFT_2020_12 = "https://json-schema.org/draft/2020-12/schema"
BOUNDS = {"exclusiveMinimum": "minimum", "exclusiveMaximum": "maximum"}


def older_syntax(schema: Schema) -> list[Path]:
    """The keywords whose value has a shape that 2020-12 forbids. Each path ends at one."""
    shapes = {"items": list, **dict.fromkeys(BOUNDS, bool)}
    return [
        (*path, keyword)
        for path, part in walk(schema)
        for keyword, shape in shapes.items()
        if isinstance(part.get(keyword), shape)
    ]


def to_2020_12(given: Schema) -> Schema:
    """A copy that accepts the same values. Without older syntax, the copy is unchanged."""
    schema = deepcopy(given)
    if not older_syntax(schema):
        return schema
    moves: list[tuple[Path, str]] = []
    parts = list(walk(schema))
    for path, part in parts:
        if isinstance(part.get("items"), list):
            if first := part.pop("items"):
                part["prefixItems"] = first
            if "additionalItems" in part:
                part["items"] = part.pop("additionalItems")
            moves += [((*path, "items"), "prefixItems"), ((*path, "additionalItems"), "items")]
        _upgrade_keywords(part)
    renamed = {tuple(map(str, path)): name for path, name in moves}
    for _, part in parts:
        if isinstance(part.get("$ref"), str) and part["$ref"].startswith("#/"):
            part["$ref"] = _followed(part["$ref"], renamed)
    return schema


def _upgrade_keywords(part: Schema) -> None:
    if "$schema" in part:
        part["$schema"] = DRAFT_2020_12
    for flag, bound in BOUNDS.items():
        if isinstance(part.get(flag), bool) and part.pop(flag) and bound in part:
            part[flag] = part.pop(bound)
    if str(part.get("$id")).startswith("#"):
        part["$anchor"] = part.pop("$id")[1:]
    if isinstance(part.get("dependencies"), dict):
        for name, rule in part.pop("dependencies").items():
            if isinstance(rule, list):
                part.setdefault("dependentRequired", {})[name] = rule
            else:
                part.setdefault("dependentSchemas", {})[name] = (
                    to_2020_12(rule) if isinstance(rule, dict) else rule
                )


def _followed(address: str, renamed: dict[tuple[str, ...], str]) -> str:
    """Zod refers to a repeated type by its place, as in `#/properties/point/items/0`."""
    steps = address.split("/")[1:]
    keys = tuple(unquote(step).replace("~1", "/").replace("~0", "~") for step in steps)
    return "/".join(["#", *(renamed.get(keys[: at + 1], step) for at, step in enumerate(steps))])
