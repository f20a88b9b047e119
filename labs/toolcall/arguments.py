"""Reads the JSON text of a call's arguments, and converts Arabic digits as a separate step."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from toolcall.json_faults import STRING, cause_of
from toolcall.problems import MAX_DEPTH, Path, code, json_problem, place, quote
from toolcall.schemas import lookup, types_of
from toolcall.shapes import Schema

MAX_LENGTH = 1_000_000

DIGITS = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2)
NUMBER_SIGNS = str.maketrans("٫−", ".-", "\u200e\u200f\u061c")
NUMBER = re.compile(r"-?([0-9]{1,300}|[0-9]{1,3}(٬[0-9]{3}){1,99})(\.[0-9]+)?")
TOKEN = re.compile(STRING + r"(\s*:)?|[\[\]{}]|NaN|-?Infinity|-?[0-9][0-9.eE+-]*")


class ArgumentsError(ValueError):
    """Text that is not acceptable JSON. `line` and `column` count from 1, when known."""

    def __init__(self, cause: str, text: str = "", position: int | None = None) -> None:
        self.cause, self.position = cause, position
        self.line: int | None = None
        self.column: int | None = None
        if position is not None:
            self.line = text.count("\n", 0, position) + 1
            self.column = position - text.rfind("\n", 0, position)
            cause = f"نص JSON غير صالح عند السطر {self.line}، العمود {self.column}: {cause}"
        self.message = cause
        super().__init__(cause)


def parse_arguments(
    text: str, *, max_length: int = MAX_LENGTH, max_depth: int = MAX_DEPTH
) -> dict[str, Any]:
    """Read arguments, which must be one JSON object. Empty text means no arguments."""
    if not text.strip():
        return {}
    value = parse_json(text, max_length=max_length, max_depth=max_depth)
    if not isinstance(value, dict):
        raise ArgumentsError(
            f"يجب أن تكون الوسائط كائن JSON بين `{{` و`}}`، لكن وصل {quote(value)}."
        )
    return value


def parse_json(text: str, *, max_length: int = MAX_LENGTH, max_depth: int = MAX_DEPTH) -> Any:
    """Like json.loads, but refuses NaN, infinities, repeated keys and excessive size or depth."""
    if len(text) > max_length:
        raise ArgumentsError(f"النص أطول من الحد المسموح به: طوله {len(text)} والحد {max_length}.")
    text = text.removeprefix("\ufeff")
    refusal = next(_refusals(text, max_depth), None)
    try:
        # Read only as far as the refusal: a syntax error before it is the real cause.
        value = json.loads(text[: refusal[0]] if refusal else text)
    except json.JSONDecodeError as error:
        if not refusal or error.pos < len(text[: refusal[0]].rstrip(", \t\r\n")):
            position, cause = cause_of(error)
            raise ArgumentsError(cause, text, position) from None
    if refusal:
        raise ArgumentsError(refusal[1], text, refusal[0])
    return value


def _refusals(text: str, max_depth: int) -> Iterator[tuple[int, str]]:
    """The position and cause of what json.loads would accept, though it should not."""
    open_keys: list[set[str]] = []
    for match in TOKEN.finditer(text):
        token, position = match[0], match.start()
        if token in ("{", "["):
            open_keys.append(set())
            if len(open_keys) > max_depth:
                yield position, f"التداخل أعمق من الحد المسموح به، وهو {max_depth}."
        elif token in ("}", "]"):
            del open_keys[-1:]
        elif token.startswith('"'):
            if match[1] and open_keys:
                key = _key(token[: -len(match[1])])
                if key in open_keys[-1]:
                    yield position, f"الخاصية {code(key)} مكررة، فلا يُعرف أي قيمتيها المقصودة."
                open_keys[-1].add(key)
        elif token in ("NaN", "Infinity", "-Infinity"):
            yield position, f"{code(token)} ليس عددًا في JSON."
        elif _overflows(token):
            yield position, f"العدد {code(token)} أكبر من أن يُحسب به."


def _key(literal: str) -> str:
    try:
        return str(json.loads(literal)) if "\\" in literal else literal[1:-1]
    except json.JSONDecodeError:
        return literal


def _overflows(number: str) -> bool:
    try:
        return math.isinf(float(number))
    except ValueError:
        return len(number) > 300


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
    `pattern`, `format` or `enum` gets ASCII digits if it needs them. Free text is left alone.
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
            waiting += [one for key in ("allOf", "anyOf", "oneOf") for one in schema.get(key, ())]
            waiting.append(lookup(root, schema.get("$ref")))
    return list(parts.values())


def _property(schema: Schema, name: str) -> Any:
    return schema.get("properties", {}).get(name, schema.get("additionalProperties"))


def _item(schema: Schema, index: int) -> Any:
    first = schema.get("prefixItems", [])
    return first[index] if index < len(first) else schema.get("items")


def _convert_text(text: str, parts: list[Schema]) -> Any:
    kinds = [kind for part in parts for kind in types_of(part)]
    if ("integer" in kinds or "number" in kinds) and "string" not in kinds:
        number = to_ascii_digits(text).translate(NUMBER_SIGNS).strip()
        if not NUMBER.fullmatch(number):
            return text
        number = number.replace("٬", "")
        return float(number) if "." in number else int(number)
    converted = to_ascii_digits(text)
    for part in parts:
        fits_enum = converted in part.get("enum", ()) and text not in part["enum"]
        fits_pattern = "pattern" in part and re.search(part["pattern"], converted)
        if fits_enum or fits_pattern or part.get("format") in ("date", "time", "date-time"):
            return converted
    return text
