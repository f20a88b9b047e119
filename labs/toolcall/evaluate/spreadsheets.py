"""Cases as CSV: read as a spreadsheet saves it, and written so that every cell stays text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from toolcall.arguments import ArgumentsError, parse_json
from toolcall.evaluate.cases import FIELDS, plain
from toolcall.evaluate.errors import CaseError
from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked
from toolcall.shapes.schemas import types_of

HEADINGS = {
    "الطلب": "request",
    "الأداة": "tool",
    "الاداة": "tool",
    "الوسائط": "arguments",
    "النتيجة": "result",
    "الاستدعاءات": "calls",
    "المحادثة": "history",
    "الصنف": "kind",
    "النوع": "kind",
    "args": "arguments",
}
MAX_TITLE_ROWS = 20
# Holds the cells past the last heading. A case that has it is refused, and nothing is dropped.
OVERFLOW = "extra_cells"

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r]|\s*\d[\d\s.,:/%eE+-]*$|(?i:true|false)$)")
_ARGUMENT = re.compile(r"(?i)^(arguments|args|الوسائط)\.")


def read_csv(text: str, schemas: Mapping[str, Schema]) -> dict[int, dict[str, Any]]:
    """Each case as it would be written in JSON, by its row's number in the spreadsheet."""
    delimiter, start, headings = _header(text)
    found, number = {}, 0
    try:
        for number, row in enumerate(_rows(text, delimiter, strict=True), start=1):
            if number > start and any(map(plain, row)) and _headings(row) != headings:
                found[number] = _case(headings, [_unguarded(cell) for cell in row], schemas)
    except csv.Error as error:
        raise CaseError(
            f"تعذّرت قراءة الصف {number + 1}: فيه علامة تنصيص لم تُغلق في موضعها، أو خلية أطول من "
            f"الحد ({backticked(str(error))})."
        ) from None
    return found


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterable[list[str]]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _headings(row: list[str]) -> list[str]:
    names = [plain(cell) for cell in row]
    return [
        name.lower() if name.lower() in FIELDS else HEADINGS.get(name.lower(), name)
        for name in names
    ]


def has_header(text: str) -> bool:
    return _find_header(text) is not None


def _find_header(text: str) -> tuple[str, int, list[str]] | None:
    """The delimiter is the one that sets the two needed headings apart."""
    for delimiter in ",;\t|،؛":
        with suppress(csv.Error):
            for number, row in zip(range(1, MAX_TITLE_ROWS), _rows(text, delimiter), strict=False):
                if {"request", "tool"} <= set(headings := _headings(row)):
                    return delimiter, number, headings
    return None


def _header(text: str) -> tuple[str, int, list[str]]:
    if not (found := _find_header(text)):
        raise CaseError(
            "لم يُعثر على صف العناوين. يلزم عمودان: `request` و`tool`، أو «الطلب» و«الأداة»."
        )
    headings = found[2]
    if twice := [one for one in headings if one and headings.count(one) > 1]:
        raise CaseError(f"العمود {backticked(twice[0])} مكرر. احذف أحدهما.")
    return found


def _case(headings: list[str], row: list[str], schemas: Mapping[str, Schema]) -> dict[str, Any]:
    cells = {name: cell for name, cell in zip(headings, row, strict=False) if name and plain(cell)}
    tool = plain(cells.get("tool", ""))
    case: dict[str, Any] = {"request": "", "tool": None if tool in ("", "null") else tool}
    schema = next((one for name, one in schemas.items() if name.lower() == tool.lower()), {})
    declared = schema["properties"] if isinstance(schema.get("properties"), dict) else {}
    arguments = {}
    for name, cell in cells.items():
        bare = _ARGUMENT.sub("", name)
        if name in ("arguments", "calls", "history"):
            case[name] = _json_or_text(cell)
        elif name not in FIELDS and (bare != name or name in declared):
            arguments[bare] = _argument(cell.strip(), declared.get(bare))
        elif name != "tool":
            case[name] = cell
    if arguments:
        whole = case.get("arguments") or {}
        case |= {"arguments": whole | arguments} if isinstance(whole, dict) else arguments
    unheaded = [cell for at, cell in enumerate(row) if not any(headings[at : at + 1])]
    if extra := list(filter(plain, unheaded)):
        case[OVERFLOW] = extra
    return case


def _json_or_text(cell: str) -> Any:
    """Broken JSON stays as it was typed, and is named when the case is read."""
    try:
        return parse_json(plain(cell))
    except ArgumentsError:
        return cell


def _argument(cell: str, schema: Any) -> Any:
    """A cell has no type, so the parameter's schema gives it one."""
    options = [schema, *schema.get("anyOf", ())] if isinstance(schema, dict) else []
    kinds = {kind for option in options if isinstance(option, dict) for kind in types_of(option)}
    if not kinds or "string" in kinds:
        return cell
    return _json_or_text(cell.lower() if "boolean" in kinds else cell)


def cases_csv(cases: Sequence[dict[str, Any]]) -> str:
    names = dict.fromkeys(["request", "tool", "arguments", "kind", *(k for c in cases for k in c)])
    rows = (
        [case.get(name) or "null" if name == "tool" else case.get(name) for name in names]
        for case in cases
    )
    return write_csv([list(names), *rows])


def write_csv(rows: Iterable[Sequence[Any]]) -> str:
    """With a byte-order mark, without which Excel garbles Arabic."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(_guarded, row) for row in rows)
    return f"\ufeff{out.getvalue()}"


def _guarded(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return f"'{text}" if _NOT_TEXT.match(text) else text


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _NOT_TEXT.match(cell) else cell
