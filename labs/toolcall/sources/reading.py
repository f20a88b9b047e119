"""Finds the tools in pasted text, whatever they are wrapped in."""

import re

from toolcall.arguments import ArgumentsError
from toolcall.formats.reading import (
    MAX_CHARACTERS,
    parse_values,
    unwrap,
)
from toolcall.shapes.schemas import walk
from toolcall.sources.definitions import given_tools
from toolcall.sources.findings import Reading, UnreadableError, check_count, shortened

MAX_SCHEMA_PARTS = 10_000
PYTHON = re.compile(
    r"^[ \t]*(?:(?:async|await|def|class|import|from) |@|[\w.:\[\]+ ]+=|[\w.]+\()", re.MULTILINE
)

NOTHING_FOUND = (
    "لم يُعثر على تعريف أداة. المتوقع كائن فيه `name` ومخطط وسائط، أو قائمة أدوات، "
    "أو نتيجة `tools/list`، أو دالة بايثون."
)


def read_tools(text: str) -> Reading:
    """Nothing in the text is executed."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(
            f"النص أطول من الحد: طوله {len(text):,} والحد {MAX_CHARACTERS:,} حرف."
        )
    if "\0" in text:
        raise UnreadableError("هذا ليس نصًا بترميز UTF-8. احفظ الملف بهذا الترميز ثم افتحه.")
    if not (text := unwrap(text)).strip():
        raise UnreadableError("ألصق تعريف أداة أو دالة بايثون، أو اختر مثالًا.")
    is_python = text.lstrip()[0] not in "{[" and PYTHON.search(text)
    tools, notes, unread = _read_python(text) if is_python else _read_json(text)
    notes, unread = shortened(notes), shortened(unread)
    if not tools:
        raise UnreadableError(" ".join(unread + notes) or NOTHING_FOUND)
    check_count(len(tools))
    parts = sum(1 for tool in tools if isinstance(tool.schema, dict) for _ in walk(tool.schema))
    if parts > MAX_SCHEMA_PARTS:
        raise UnreadableError(
            f"عدد الخصائص وأجزاء المخططات {parts:,}، والحد {MAX_SCHEMA_PARTS:,} في المرة الواحدة."
        )
    return Reading(tools, notes, unread)


def _read_python(text: str) -> Reading:
    from toolcall.sources.python.module import read_python  # Brings in pydantic.

    return read_python(text)


def _read_json(text: str) -> Reading:
    if text.lstrip()[0] not in '{["/':
        raise UnreadableError(NOTHING_FOUND)
    notes: list[str] = []
    try:
        value = parse_values(text)
    except ArgumentsError as fault:
        from toolcall.sources.literals import is_computed, read_literal

        if is_computed(text):
            return _read_python(text)
        looks_like_python = re.search(r"'|\b(True|False|None)\b", text)
        if not looks_like_python or (value := read_literal(text)) is None:
            raise UnreadableError(fault.message, fault.line) from None
        notes.append("النص ليس JSON صالحًا، فقُرئ على أنه قيمة بايثون.")
    return Reading(given_tools(value, notes), notes, [])
