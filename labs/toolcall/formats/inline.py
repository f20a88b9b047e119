"""Replaces each `$ref` with what it points to, for clients that do not follow references."""

from typing import Any

from toolcall.formats.providers import FormatError
from toolcall.shapes import Schema
from toolcall.shapes.problems import MAX_DEPTH, backticked
from toolcall.shapes.schemas import lookup, map_children

# References can double a schema at every level, so the result is bounded.
MAX_PARTS = 20_000
NOTES = {"description", "title", "default", "examples", "deprecated", "$comment", "$schema"}
DROPPED = {"$ref", "$defs", "definitions", "$anchor"}


def inline_refs(schema: Schema) -> Schema:
    """A copy with no `$ref`. Raises FormatError for a recursive, missing or remote one."""
    parts = 0

    def expand(part: Any, trail: tuple[str, ...], depth: int) -> Any:
        nonlocal parts
        parts += 1
        if parts > MAX_PARTS or depth > MAX_DEPTH:
            raise FormatError(
                f"يتجاوز المخطط بعد فكّ مراجعه الحد المسموح به: عدد الأجزاء {MAX_PARTS} "
                f"والعمق {MAX_DEPTH}."
            )
        if not isinstance(part, dict):
            return part
        if "$dynamicRef" in part or ("$id" in part and part is not schema):
            raise FormatError("لا تُفكّ مراجع مخطط فيه `$dynamicRef` أو `$id` داخلي.")
        own = {key: value for key, value in part.items() if key not in DROPPED}
        own = map_children(own, lambda child: expand(child, trail, depth + 1))
        if "$ref" not in part:
            return own
        address = str(part["$ref"])
        target = expand(_target(schema, address, trail), (*trail, address), depth + 1)
        if isinstance(target, dict) and own.keys() <= NOTES | ({"type"} - target.keys()):
            return {**target, **own}
        return {**own, "allOf": [*own.get("allOf", ()), target]}

    inlined: Schema = expand(schema, ("#",), 0)
    return _unshared(inlined)  # type: ignore[no-any-return]


def _unshared(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unshared(item) for key, item in value.items()}
    return [_unshared(item) for item in value] if isinstance(value, list) else value


def _target(root: Schema, address: str, trail: tuple[str, ...]) -> Any:
    if address in trail:
        circle = " → ".join((*trail[trail.index(address) :], address))
        raise FormatError(f"المخطط يعود إلى نفسه، فلا يمكن فكّ مراجعه: {backticked(circle, 200)}.")
    target = lookup(root, address)
    if not isinstance(target, dict | bool):
        raise FormatError(
            f"المرجع {backticked(address)} لا يشير إلى مخطط في الداخل، والخارجي لا يُجلب."
        )
    return target
