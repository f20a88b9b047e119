"""Follows each `$ref` of a schema before any data does, to find those that lead nowhere."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Any

from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked
from toolcall.shapes.schemas import children

if TYPE_CHECKING:
    from referencing._core import Resolver

# A schema, and the resolver that knows what its references are relative to.
Located = tuple[Any, "Resolver[Any]"]

# These apply to the value itself, so a circle made only of them never reaches smaller data.
SAME_VALUE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas")


class BrokenReferenceError(ValueError):
    """A `$ref` that cannot be followed. Its text is Arabic."""


def enter(schema: Any, resolver: "Resolver[Any]") -> Located:
    """Step into a schema, whose `$id` may change the base of its references."""
    return schema, resolver.in_subresource(DRAFT202012.create_resource(schema))


def targets(schema: Schema, resolver: "Resolver[Any]") -> Iterator[Located]:
    """The schemas that this one refers to."""
    for keyword in ("$ref", "$dynamicRef"):
        if keyword not in schema:
            continue
        address = str(schema[keyword])
        try:
            found = resolver.lookup(address)
        except (Unresolvable, ValueError, TypeError) as error:
            raise BrokenReferenceError(_unresolvable(address)) from error
        if not isinstance(found.contents, dict | bool):
            raise BrokenReferenceError(f"المرجع {backticked(address)} يشير إلى قيمة ليست مخططًا.")
        yield found.contents, found.resolver


def check_references(root: Located) -> None:
    """Raise BrokenReferenceError for a reference that is missing, remote or circular."""
    leads_to: dict[int, list[int]] = {}
    addresses: dict[int, str] = {}
    waiting = [root]
    while waiting:
        schema, resolver = waiting.pop()
        if not isinstance(schema, dict) or id(schema) in leads_to:
            continue
        referred = list(targets(schema, resolver))
        inner = list(children(schema))
        leads_to[id(schema)] = [id(target) for target, _ in referred]
        leads_to[id(schema)] += [id(child) for keys, child in inner if keys[0] in SAME_VALUE]
        if referred:
            addresses[id(schema)] = str(schema.get("$ref", schema.get("$dynamicRef")))
        waiting += referred + [enter(child, resolver) for _, child in inner]
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        address = next(addresses[step] for step in error.args[1] if step in addresses)
        raise BrokenReferenceError(
            f"المرجع {backticked(address)} يعود إلى نفسه دون أن يدخل في خاصية أو عنصر، "
            "فلا ينتهي التحقق."
        ) from error


def _unresolvable(address: str) -> str:
    if address.startswith("#"):
        return f"المرجع {backticked(address)} يشير إلى موضع غير موجود في المخطط."
    return (
        f"المرجع {backticked(address)} يشير إلى خارج المخطط، والمراجع الخارجية لا تُجلب. "
        "انسخ ما يشير إليه إلى `$defs`."
    )
