"""Reads the JSON text of a call's arguments."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from toolcall.arguments.json_faults import STRING, cause_of
from toolcall.shapes.problems import MAX_DEPTH, backticked, quote

MAX_LENGTH = 1_000_000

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
                    yield (
                        position,
                        f"الخاصية {backticked(key)} مكررة، فلا يُعرف أي قيمتيها المقصودة.",
                    )
                open_keys[-1].add(key)
        elif token in ("NaN", "Infinity", "-Infinity"):
            yield position, f"{backticked(token)} ليس عددًا في JSON."
        elif _overflows(token):
            yield position, f"العدد {backticked(token)} أكبر من أن يُحسب به."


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
