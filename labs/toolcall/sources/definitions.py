"""A definition as it was pasted, with the faults of its own fields."""

from collections.abc import Iterator
from typing import Any

from toolcall.formats.definitions import SCHEMA_FIELDS
from toolcall.formats.reading import Found, find_tools, misplaced_schemas
from toolcall.shapes.problems import backticked
from toolcall.sources.findings import Finding, GivenTool


def given_tools(value: Any, notes: list[str]) -> list[GivenTool]:
    return [_tool(found) for found in find_tools(value, notes)]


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
