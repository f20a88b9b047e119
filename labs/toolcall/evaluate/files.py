"""Reads a case file, as JSON or CSV, and a saved report."""

import json
import os
from collections import Counter
from collections.abc import Mapping
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from toolcall.arguments import ArgumentsError, parse_json
from toolcall.arguments.digits import to_ascii_digits
from toolcall.evaluate.cases import FIELDS, Case, CaseFile, plain, read_case
from toolcall.evaluate.errors import CaseError
from toolcall.evaluate.report import Report
from toolcall.evaluate.spreadsheets import OVERFLOW, read_csv
from toolcall.evaluate.tools import offered_tools
from toolcall.formats.reading import unwrap
from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked, listed, quote

MAX_CASES = 10_000
MAX_BYTES = 20_000_000
MAX_REPORT_BYTES = 200_000_000
SETTINGS = ("tools", "cases", "today", "system")

Source = str | os.PathLike[str] | Mapping[str, Any] | list[Any]


class Rows(NamedTuple):
    """The cases of a file, each read alone, so that a bad one hides no other."""

    cases: list[Case]
    problems: dict[int, str]  # By the case's number.
    notes: list[str]


def load_cases(source: Source, tools: Any = None) -> CaseFile:
    """From a path, a file's text or its parsed JSON. `tools` takes the place of the file's own.

    Raises CaseError, which names every bad case.
    """
    is_path = isinstance(source, os.PathLike) or (isinstance(source, str) and _is_name(source))
    given: Any = read_text(source) if is_path else source  # type: ignore[arg-type]
    is_csv = isinstance(given, str) and not is_json(given)
    if is_csv and not tools:
        raise CaseError("هذا ليس JSON. إن كان CSV فهو بلا أدوات: مرّر ملفها في `--tools`.")
    notes: list[str] = []
    content = {} if is_csv else read_content(given, notes)
    file = CaseFile(offered_tools(tools or content.get("tools"), notes), [], notes=notes)
    file.today, file.system = read_today(content.get("today")), read_system(content.get("system"))
    raw = read_csv(given, file.schemas) if is_csv else dict(enumerate(content["cases"], start=1))
    rows = read_rows(raw, file.schemas)
    if rows.problems:
        place = "الصف" if is_csv else "الحالة"
        lines = [f"{place} {number}: {why}" for number, why in rows.problems.items()]
        raise CaseError(listed(lines, "\n"))
    if not rows.cases:
        raise CaseError("لا حالات في الملف. أضفها إلى `cases`.")
    file.cases = rows.cases
    notes += rows.notes
    return file


def _is_name(text: str) -> bool:
    return "\n" not in text and not is_json(text)


def is_json(text: str) -> bool:
    return plain(text[:1000]).startswith(("{", "[", "```"))


def read_text(path: str | os.PathLike[str], max_bytes: int = MAX_BYTES) -> str:
    name = backticked(str(path), 200)
    try:
        with Path(path).open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise CaseError(f"الملف {name} أكبر من الحد، وهو {max_bytes // 10**6} ميغابايت.")
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise CaseError(f"تعذّر فتح الملف {name}: {backticked(error.strerror or '')}.") from None
    except UnicodeDecodeError:
        raise CaseError(
            f"الملف {name} ليس بترميز UTF-8. احفظه بهذا الترميز، وفي Excel اختر «CSV UTF-8»."
        ) from None
    if not text.strip():
        raise CaseError(f"الملف {name} فارغ.")
    return text


def read_content(given: Any, notes: list[str]) -> dict[str, Any]:
    """A case file's top level. A bare list is its cases."""
    try:
        value = parse_json(unwrap(given), max_length=MAX_BYTES) if isinstance(given, str) else given
    except ArgumentsError as error:
        raise CaseError(error.message) from None
    if not isinstance(value, Mapping):
        value = {"cases": value}
    content = {plain(key).lower(): item for key, item in value.items()}
    if not isinstance(content.get("cases"), list):
        raise CaseError("المتوقع كائن فيه `tools` وقائمة `cases`.")
    for key in sorted(content.keys() - set(SETTINGS)):
        meant = "".join(f" لعلك تقصد `{one}`." for one in get_close_matches(key, SETTINGS, 1))
        notes.append(f"الحقل {backticked(key)} لا يُستعمل في القياس.{meant}")
    return content


def read_today(given: Any) -> date | None:
    try:
        return date.fromisoformat(to_ascii_digits(plain(str(given)))) if given else None
    except ValueError:
        raise CaseError(f"اكتب `today` مثل `2026-12-26`، لكن وصل {quote(given)}.") from None


def read_system(given: Any) -> str:
    if not isinstance(given or "", str):
        raise CaseError("يجب أن تكون قيمة `system` نصًا.")
    return str(given or "").strip()


def read_rows(raw: Mapping[int, Any], schemas: Mapping[str, Schema]) -> Rows:
    if len(raw) > MAX_CASES:
        raise CaseError(f"عدد الحالات {len(raw):,}، والحد {MAX_CASES:,}. قسّمها على ملفات.")
    cases, problems = [], {}
    for number, given in raw.items():
        try:
            if isinstance(given, dict) and OVERFLOW in given:
                raise CaseError(
                    f"فيه خلايا بلا عنوان: {quote(given[OVERFLOW])}. "
                    "إن كان في النص فاصلة فضعه بين علامتي تنصيص."
                )
            cases.append(read_case(given, number, schemas))
        except CaseError as error:
            problems[number] = str(error)
    own = {plain(str(key)).lower() for case in cases for key in raw[case.number]} - set(FIELDS)
    notes = [f"حقول لا تُستعمل في القياس: {listed([*map(backticked, sorted(own))])}."] if own else []
    if repeated := sum(count - 1 for count in Counter(case.key for case in cases).values()):
        notes.append(f"حالات مكررة: {repeated}. تُحسب كلها، فيبدو مجال الثقة أضيق من حقيقته.")
    return Rows(cases, problems, notes)


def load_report(source: str | os.PathLike[str] | Mapping[str, Any]) -> Report:
    """A run that `--save`, `--json` or `Report.to_json` wrote."""
    text = None if isinstance(source, Mapping) else read_text(source, MAX_REPORT_BYTES)
    try:
        report = Report.from_json(source if text is None else json.loads(text))
        str(report), report.to_json(), {one.key for one in report.results}  # Reads every field.
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise CaseError("هذا ليس تقرير قياس. التقرير هو ما يكتبه `--save` أو `--json`.") from None
    return report
