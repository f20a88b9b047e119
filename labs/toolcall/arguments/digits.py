"""Converts Arabic digits in arguments, as a step of its own."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from toolcall.arguments.parsing import ArgumentsError
from toolcall.shapes import Schema
from toolcall.shapes.patterns import UnsupportedPatternError, matches
from toolcall.shapes.problems import Path, json_problem, place, quote
from toolcall.shapes.schemas import lookup, types_of

DIGITS = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2)
NUMBER_SIGNS = str.maketrans("٫−", ".-", "\u200e\u200f\u061c")
NUMBER = re.compile(r"-?([0-9]{1,300}|[0-9]{1,3}(٬[0-9]{3}){1,99})(\.[0-9]+)?")


class Change(NamedTuple):
    """One conversion, so that it can be shown or logged."""

    path: Path
    before: str
    after: Any

    @property
    def message(self) -> str:
        return f"حُوّلت قيمة {place(self.path)} من {quote(self.before)} إلى {quote(self.after)}."


def to_ascii_digits(text: str) -> str:
    """Write Arabic-Indic and Persian digits as 0-9. Nothing else changes."""
    return text.translate(DIGITS)


def convert_digits(schema: Schema, arguments: Any) -> tuple[Any, list[Change]]:
    """Return a converted copy of the arguments, and what changed. Validate it afterwards.

    Text becomes a number where the schema wants one ("٣٫٥" and "3.5" alike). Text with a
    `pattern`, `format` or `enum` gets ASCII digits if it needs them. Free text is left alone,
    and so is whatever a broken part of the schema describes: `validate` names that fault.
    """
    if problem := json_problem(arguments):
        raise ArgumentsError(problem.message)
    changes: list[Change] = []

    def convert(value: Any, described_by: list[Any], path: Path) -> Any:
        parts = _parts(described_by, schema)
        if isinstance(value, dict):
            return {
                name: convert(item, [_property(part, name) for part in parts], (*path, name))
                for name, item in value.items()
            }
        if isinstance(value, list):
            return [
                convert(item, [_item(part, index) for part in parts], (*path, index))
                for index, item in enumerate(value)
            ]
        if isinstance(value, str) and (after := _convert_text(value, parts)) != value:
            changes.append(Change(path, value, after))
            return after
        return value

    return convert(arguments, [schema], ()), changes


def _parts(schemas: list[Any], root: Schema) -> list[Schema]:
    """These schemas, with their local references and alternatives."""
    parts: dict[int, Schema] = {}
    waiting = list(schemas)
    for schema in waiting:
        if isinstance(schema, dict) and id(schema) not in parts:
            parts[id(schema)] = schema
            for keyword in ("allOf", "anyOf", "oneOf"):
                waiting += _rule(schema, keyword, list)
            waiting.append(lookup(root, schema.get("$ref")))
    return list(parts.values())


def _rule(schema: Schema, keyword: str, kind: type) -> Any:
    """A keyword's value, or an empty one if it is missing or of the wrong kind."""
    return schema[keyword] if isinstance(schema.get(keyword), kind) else kind()


def _property(schema: Schema, name: str) -> Any:
    return _rule(schema, "properties", dict).get(name, schema.get("additionalProperties"))


def _item(schema: Schema, index: int) -> Any:
    first, rest = _rule(schema, "prefixItems", list), schema.get("items")
    if isinstance(rest, list):  # How drafts before 2020-12 wrote `prefixItems`.
        first, rest = rest, schema.get("additionalItems")
    return first[index] if index < len(first) else rest


def _convert_text(text: str, parts: list[Schema]) -> Any:
    kinds = [kind for part in parts for kind in types_of(part)]
    if ("integer" in kinds or "number" in kinds) and "string" not in kinds:
        number = to_ascii_digits(text).translate(NUMBER_SIGNS).strip()
        if not NUMBER.fullmatch(number):
            return text
        number = number.replace("٬", "")
        return float(number) if "." in number else int(number)
    converted = to_ascii_digits(text)
    for part in parts if converted != text else ():
        options = _rule(part, "enum", list)
        fits_enum = converted in options and text not in options
        is_dated = part.get("format") in ("date", "time", "date-time")
        if fits_enum or is_dated or _fits_pattern(converted, part):
            return converted
    return text


def _fits_pattern(text: str, schema: Schema) -> bool:
    with suppress(re.error, UnsupportedPatternError):
        return isinstance(schema.get("pattern"), str) and matches(schema["pattern"], text)
    return False
