"""Takes what a learner pastes or opens into the draft: tools, cases or a whole case file."""

import ast
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib.resources import files
from typing import Any

from labkit.casebench.draft import MAX_CHARACTERS, STRUCTURED, Json, as_file
from toolcall.arguments import ArgumentsError
from toolcall.evaluate import CaseError
from toolcall.evaluate.cases import FIELDS, digest, plain
from toolcall.evaluate.files import MAX_CASES, is_json, read_content, read_rows
from toolcall.evaluate.spreadsheets import has_header, read_csv
from toolcall.evaluate.tools import MAX_TOOLS, definition_of
from toolcall.formats.reading import parse_values, unwrap
from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked
from toolcall.sources.findings import UnreadableError, shortened
from toolcall.sources.reading import NOTHING_FOUND, PYTHON, read_tools

# The page reads the same file, so that the editor is there before Python is.
EXAMPLE = json.loads(files(__package__).joinpath("example.json").read_text("utf-8"))
NEITHER = (
    "لم يُعثر على أدوات ولا حالات. الأدوات تعريفات JSON أو دوال بايثون. والحالات JSON، أو جدول "
    "في صف عناوينه `request` و`tool`، أو «الطلب» و«الأداة»."
)
IF_CASES = "وإن كانت هذه حالات فلكل حالة حقلان: `request` و`tool`."
# JavaScript rounds a whole number of this many digits.
_LONG_NUMBER = re.compile(r"\d{16}")


class _Import:
    def __init__(self, draft: Json, replace: bool) -> None:
        self.draft = dict(draft)
        self.done: list[str] = []
        self.notes: list[str] = []
        self.problems: list[str] = []
        # The example is not the learner's work, so nothing is added to it.
        self.replacing = {
            part for part in ("tools", "cases") if replace or draft[part] == EXAMPLE[part]
        }

    @property
    def schemas(self) -> dict[str, Schema]:
        tools = as_file(self.draft | {"cases": []})["tools"]
        given = {tool["name"]: tool.get("parameters") for tool in tools}
        return {name: one if isinstance(one, dict) else {} for name, one in given.items()}

    def kept(self, part: str) -> list[Json]:
        is_replaced = part in self.replacing
        self.replacing.discard(part)
        return [] if is_replaced else self.draft[part]

    def add_tools(self, text: str) -> None:
        try:
            reading = read_tools(text)
        except UnreadableError as error:
            why = NEITHER if str(error) == NOTHING_FOUND else f"{error} {IF_CASES}"
            raise CaseError(why) from None
        self.notes += reading.notes
        self.problems += reading.unread
        new, refused = [], []
        for tool in reading.tools:
            try:
                new.append(definition_of(tool, self.notes)["function"])
            except CaseError as error:
                refused.append(f"لم تُستورد أداة. {error}")
        if not new:
            raise CaseError(" ".join(refused[:5]))
        self.problems += refused
        if self.draft == EXAMPLE:
            self.draft = {"tools": [], "cases": []}
        old, names = self.kept("tools"), {tool["name"] for tool in new}
        others = [tool for tool in old if tool["name"] not in names]
        self.draft["tools"] = [*others, *new]
        self.done.append(f"الأدوات المستوردة: {len(new)}.")
        if updated := len(old) - len(others):
            self.done.append(f"حلّ منها محل أداة بالاسم نفسه: {updated}.")

    def add_cases(self, given: Mapping[int, Any], is_table: bool = False) -> None:
        old = self.kept("cases")
        known = {digest(case) for case in as_file({"tools": [], "cases": old})["cases"]}
        rows = {row: _as_case(case) for row, case in given.items()}
        new = {row: _exact(case) for row, case in rows.items() if digest(case) not in known}
        self.draft["cases"] = [*old, *new.values()]
        self.done.append(f"الحالات المستوردة: {len(new)}.")
        if repeated := len(rows) - len(new):
            self.done.append(f"حالات كانت هنا فلم تُكرَّر: {repeated}.")
        if not self.draft["tools"]:
            return
        numbers = {row: number for number, row in enumerate(new, start=len(old) + 1)}
        place = "الصف" if is_table else "العنصر"
        for row, why in read_rows(new, self.schemas).problems.items():
            self.problems.append(f"{place} {row}، وهو هنا الحالة {numbers[row]}: {why}")

    def open_file(self, value: Json) -> None:
        content = read_content(value, self.notes)
        if tools := content.get("tools"):
            self.draft = {"tools": [], "cases": []}
            self.add_tools(tools if isinstance(tools, str) else _as_text(tools))
        self.draft |= {key: item for key, item in content.items() if key not in ("tools", "cases")}
        self.add_cases(dict(enumerate(content["cases"], start=1)))

    def add(self, text: str) -> None:
        if _is_table(text):
            return self.add_cases(read_csv(text, self.schemas), is_table=True)
        items = _items(text)
        if len(items) == 1 and {"results", "verdicts"} <= _keys(items[0]):
            raise CaseError("هذا تقرير قياس. افتحه من لسان «المقارنة» بعد أن تقيس.")
        if len(items) == 1 and "cases" in _keys(items[0]):
            return self.open_file(items[0])
        if _has_cases(items):
            return self.add_cases(dict(enumerate(items, start=1)))
        return self.add_tools(text)


def take(draft: Json, sources: list[dict[str, str]], replace: bool = False) -> Json:
    """Each source is a `text` and its file's `name`. One that cannot be read changes nothing."""
    work = _Import(draft, replace)
    # Tools come first, since their schemas give a table's cells their types.
    for source in sorted(sources, key=lambda source: _is_table(source["text"])):
        try:
            _check_size(len(source["text"]), MAX_CHARACTERS, "الحروف")
            work.add(source["text"])
            _check_size(len(work.draft["tools"]), MAX_TOOLS, "الأدوات")
            _check_size(len(work.draft["cases"]), MAX_CASES, "الحالات")
            _check_size(len(_as_text(work.draft)), MAX_CHARACTERS, "الحروف")
        except CaseError as error:
            name = source.get("name")
            return {"error": f"في الملف {backticked(name)}: {error}" if name else str(error)}
    return {
        "error": None,
        "draft": work.draft,
        "message": " ".join(work.done),
        "notes": shortened(work.notes),
        "problems": shortened(work.problems),
    }


def _check_size(size: int, most: int, of: str) -> None:
    if size > most:
        raise CaseError(f"عدد {of} {size:,}، والحد {most:,}. قسّمها على أكثر من ملف حالات.")


def _is_table(text: str) -> bool:
    if is_json(text) or not has_header(text):
        return False
    # A function may have parameters with the names of the two headings.
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return not (PYTHON.search(text) and ast.parse(text))
    return True


def _items(text: str) -> list[Any]:
    """A JSON list's items, or else each line's value. Nothing, if the text is not JSON."""
    try:
        values = parse_values(unwrap(text)) if is_json(text) else []
    except ArgumentsError as error:
        if re.search(r'"cases"\s*:\s*\[|"request"\s*:\s*"', text):
            raise CaseError(error.message) from None
        return []
    return values[0] if len(values) == 1 and isinstance(values[0], list) else values


def _keys(item: Any) -> set[str]:
    return {plain(key).lower() for key in item} if isinstance(item, dict) else set()


def _has_cases(items: list[Any]) -> bool:
    return any(_keys(item) & {"request", "tool", "calls"} for item in items)


def _as_case(given: Any) -> Json:
    """In the shape that the page edits, however wrong it is."""
    if not isinstance(given, dict):
        return {"request": given}
    case: Json = {}
    for key, value in given.items():
        name = plain(key).lower()
        case[name if name in FIELDS and name not in given else key] = value
    return case


def _exact(case: Json) -> Json:
    """A long number, such as an order's, travels inside JSON text."""
    texts = {
        name: _as_text(case[name])
        for name in (*STRUCTURED, "result")
        if not isinstance(case.get(name, ""), str)
    }
    return case | {name: text for name, text in texts.items() if _LONG_NUMBER.search(text)}


def _as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
