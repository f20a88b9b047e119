"""Finds the tools in pasted text, whatever they are wrapped in."""

import re
from collections.abc import Iterator
from typing import Any

from labkit.checker.findings import Finding, GivenTool, UnreadableError, check_count
from toolcall.arguments import ArgumentsError
from toolcall.formats.definitions import SCHEMA_FIELDS
from toolcall.formats.reading import (
    MAX_CHARACTERS,
    Found,
    find_tools,
    misplaced_schemas,
    parse_values,
    unwrap,
)
from toolcall.shapes.problems import backticked
from toolcall.shapes.schemas import walk

MAX_SCHEMA_PARTS = 10_000
PYTHON = re.compile(r"^[ \t]*(?:(?:async )?def |class |import |from |@|[\w:\[\] ]+=)", re.MULTILINE)

NOTHING_FOUND = (
    "لم يُعثر على تعريف أداة. المتوقع كائن فيه `name` ومخطط وسائط، أو قائمة أدوات، "
    "أو نتيجة `tools/list`، أو دالة بايثون."
)


def read_tools(text: str) -> tuple[list[GivenTool], list[str]]:
    """The tools, and notes on the text as a whole. Nothing in the text is executed."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(
            f"النص أطول من الحد: طوله {len(text):,} والحد {MAX_CHARACTERS:,} حرف."
        )
    if "\0" in text:
        raise UnreadableError("هذا ليس نصًا بترميز UTF-8. احفظ الملف بهذا الترميز ثم افتحه.")
    if not (text := unwrap(text)).strip():
        raise UnreadableError("ألصق تعريف أداة أو دالة بايثون، أو اختر مثالًا.")
    notes: list[str] = []
    tools: list[GivenTool] = []
    if text.lstrip()[0] in "{[" or not PYTHON.search(text):
        values = _json_values(text, notes)
    else:
        from labkit.checker.python_source import read_python  # Brings in pydantic.

        tools, values = read_python(text, notes)
    tools = [_tool(found) for found in find_tools(values, notes)] or tools
    if not tools:
        raise UnreadableError(" ".join(dict.fromkeys(notes)) or NOTHING_FOUND)
    check_count(len(tools))
    parts = sum(1 for tool in tools if isinstance(tool.schema, dict) for _ in walk(tool.schema))
    if parts > MAX_SCHEMA_PARTS:
        raise UnreadableError(
            f"عدد الخصائص وأجزاء المخططات {parts:,}، والحد {MAX_SCHEMA_PARTS:,} في المرة الواحدة."
        )
    return tools, list(dict.fromkeys(notes))[:20]


def _json_values(text: str, notes: list[str]) -> list[Any]:
    if text.lstrip()[0] not in '{["/':
        raise UnreadableError(NOTHING_FOUND)
    try:
        return parse_values(text)
    except ArgumentsError as error:
        fault = error
    if re.search(r"'|\b(True|False|None)\b", text):
        from labkit.checker.literals import read_literal

        if (value := read_literal(text)) is not None:
            notes.append(
                "النص ليس JSON صالحًا، فقُرئ على أنه قيمة بايثون. التحويلات أدناه JSON صالح."
            )
            return [value]
    raise UnreadableError(fault.message, fault.line)


def _tool(found: Found) -> GivenTool:
    strict = found.given.get("strict") is True
    findings = [] if found.format == "schema" else list(_field_findings(found))
    return GivenTool(
        found.name, found.description, found.schema, found.format, strict, found.given, findings
    )


def _field_findings(found: Found) -> Iterator[Finding]:
    given, field = found.given, found.field
    if not found.name:
        yield Finding("error", "name", "ليس للأداة اسم.", "أضف الحقل `name` وقيمته نص.")
    if not isinstance(given.get("description") or "", str):
        yield Finding("error", "description", "يجب أن تكون قيمة `description` نصًا.")
    if field and field not in SCHEMA_FIELDS.get(found.format, [field]):
        message = f"الحقل `{field}` من صيغة أخرى، فلن يُقرأ المخطط."
        yield Finding("error", "source", message, f"سمّه `{SCHEMA_FIELDS[found.format][0]}`.")
    for key, meant in misplaced_schemas(found).items():
        message = f"الحقل {backticked(key)} ليس موضع المخطط في أي صيغة، فبقيت الأداة بلا وسائط."
        yield Finding("error", "source", message, f"ضع المخطط في `{meant}`.")
    for key in ("required", "additionalProperties"):
        if field and key in given:
            message = f"الكلمة `{key}` خارج المخطط، فلا أثر لها."
            yield Finding("warning", "source", message, f"انقلها إلى داخل `{field}`.")
