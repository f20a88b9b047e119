"""Finds the tools in pasted text, whatever they are wrapped in."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from labkit.checker.findings import Finding, GivenTool, UnreadableError, check_count
from toolcall.arguments import ArgumentsError, parse_json
from toolcall.formats import definition_from
from toolcall.formats.definitions import SCHEMA_FIELDS
from toolcall.shapes.problems import backticked, quote
from toolcall.shapes.schemas import walk

MAX_CHARACTERS = 2_000_000
MAX_SCHEMA_PARTS = 10_000

WRAPPERS = ("result", "tools", "functions", "function")
GEMINI_WRAPPERS = ("functionDeclarations", "function_declarations")
ALL_SCHEMA_FIELDS = [field for fields in SCHEMA_FIELDS.values() for field in fields]
CALLS = ("tool_use", "function_call", "tool_result", "function_call_output")
FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)
STREAM_PREFIX = re.compile(r"^(?:(?:event|id):.*|data:)", re.MULTILINE)
PYTHON = re.compile(r"^[ \t]*(?:(?:async )?def |class |import |from |@|[\w:\[\] ]+=)", re.MULTILINE)
# A copy from an Arabic page often has direction marks at its ends.
EDGE_MARKS = "\ufeff\u200e\u200f\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069"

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
    # Lines are blanked and never removed, so that line numbers stay true.
    text = FENCE.sub("", re.sub(r"\r\n?", "\n", text).rstrip().strip(EDGE_MARKS))
    if not text.strip():
        raise UnreadableError("ألصق تعريف أداة أو دالة بايثون، أو اختر مثالًا.")
    if text.lstrip().startswith(("event:", "data:")):
        text = STREAM_PREFIX.sub("", text)
    notes: list[str] = []
    tools: list[GivenTool] = []
    if text.lstrip()[0] in "{[" or not PYTHON.search(text):
        values = _json_values(text, notes)
    else:
        from labkit.checker.python_source import read_python  # Brings in pydantic.

        tools, values = read_python(text, notes)
    tools = list(_find(values, None, notes)) or tools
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
        return [parse_json(text, max_length=MAX_CHARACTERS)]
    except ArgumentsError as error:
        fault = error
    lines = text.split("\n")
    if text.strip().partition("\n")[0].rstrip().endswith("}") and "\n" in text.strip():
        return [_json_line(line, at) for at, line in enumerate(lines, 1) if line.strip()]
    if re.search(r"'|\b(True|False|None)\b", text):
        from labkit.checker.literals import read_literal

        if (value := read_literal(text)) is not None:
            notes.append(
                "النص ليس JSON صالحًا، فقُرئ على أنه قيمة بايثون. التحويلات أدناه JSON صالح."
            )
            return [value]
    raise UnreadableError(fault.message, fault.line)


def _json_line(line: str, number: int) -> Any:
    try:
        return parse_json(line, max_length=MAX_CHARACTERS)
    except ArgumentsError as error:
        message = f"نص JSON غير صالح عند السطر {number}، العمود {error.column}: {error.cause}"
        raise UnreadableError(message, number) from None


def _find(value: Any, format: str | None, notes: list[str]) -> Iterator[GivenTool]:
    if isinstance(value, list):
        for item in value:
            yield from _find(item, format, notes)
        return
    if not isinstance(value, dict):
        notes.append(f"تُركت القيمة {quote(value)} لأنها ليست تعريف أداة.")
        return
    if value.get("nextCursor"):
        notes.append("في النتيجة `nextCursor`: عند الخادم أدوات أخرى في الصفحة التالية.")
    wrappers = [
        key for key in (*GEMINI_WRAPPERS, *WRAPPERS) if isinstance(value.get(key), dict | list)
    ]
    if _is_call(value):
        notes.append("هذا استدعاء أو نتيجة، لا تعريف أداة. ألصق التعريف الذي فيه مخطط الوسائط.")
    elif isinstance(value.get("function"), dict):
        yield from _find(value["function"], "chat", notes)
    elif wrappers:
        inner = "gemini" if wrappers[0] in GEMINI_WRAPPERS else format
        yield from _find(value[wrappers[0]], inner, notes)
    elif value.keys() & set(ALL_SCHEMA_FIELDS):
        yield _tool(value, format)
    elif "properties" in value and "name" not in value:
        notes.append("هذا مخطط وسائط وحده، فسُمّيت أداته `my_tool`.")
        yield GivenTool("my_tool", str(value.get("description", "")), value, "schema")
    elif value.get("type", "function") not in ("function", "custom", "object"):
        notes.append(f"تُركت الأداة {quote(value['type'])}: يعرّفها المزوّد، ولا مخطط لها هنا.")
    elif "name" in value:
        yield _tool(value, format)
    elif "jsonrpc" in value and "error" in value:
        notes.append(f"هذا رد خطأ من الخادم، لا قائمة أدوات: {quote(value['error'])}.")
    else:
        notes.append(f"تُرك الكائن {quote(value)}، فليس فيه `name` ولا مخطط وسائط.")


def _is_call(value: dict[str, Any]) -> bool:
    has_schema = value.keys() & set(ALL_SCHEMA_FIELDS)
    marks = value.keys() & {"arguments", "functionCall", "tool_calls"}
    return not has_schema and bool(marks or value.get("type") in CALLS)


def _tool(given: dict[str, Any], format: str | None) -> GivenTool:
    field = next((key for key in ALL_SCHEMA_FIELDS if given.get(key) is not None), None)
    schema = given[field] if field else {"type": "object", "properties": {}}
    findings = list(_field_findings(given, field, format))
    format = format or _format_of(given, field, schema)
    if format == "gemini" and field:
        schema = definition_from(format, {"name": "", field: schema})["function"]["parameters"]
    name, description = (given.get(key) for key in ("name", "description"))
    return GivenTool(
        name if isinstance(name, str) else "",
        description if isinstance(description, str) else "",
        schema,
        format,
        given.get("strict") is True,
        given,
        findings,
    )


def _format_of(given: dict[str, Any], field: str | None, schema: Any) -> str:
    if field not in (None, "parameters"):
        return next(format for format, fields in SCHEMA_FIELDS.items() if field in fields)
    if given.get("type") == "function":
        return "responses"
    parts = walk(schema) if isinstance(schema, dict) else ()
    return "gemini" if any(part.get("type") == "OBJECT" for _, part in parts) else "function"


def _field_findings(
    given: dict[str, Any], field: str | None, format: str | None
) -> Iterator[Finding]:
    if not (isinstance(given.get("name"), str) and given["name"]):
        yield Finding("error", "name", "ليس للأداة اسم.", "أضف الحقل `name` وقيمته نص.")
    if not isinstance(given.get("description") or "", str):
        yield Finding("error", "description", "يجب أن تكون قيمة `description` نصًا.")
    if field and format and field not in SCHEMA_FIELDS[format]:
        message = f"الحقل `{field}` من صيغة أخرى، فلن يُقرأ المخطط."
        yield Finding("error", "source", message, f"سمّه `{SCHEMA_FIELDS[format][0]}`.")
    for key, value in given.items():
        meant = get_close_matches(key[:40], ALL_SCHEMA_FIELDS, 1, 0.7)
        is_schema = key == "properties" or (isinstance(value, dict) and "properties" in value)
        if not field and key != "outputSchema" and (meant or is_schema):
            message = f"الحقل {backticked(key)} ليس موضع المخطط في أي صيغة، فبقيت الأداة بلا وسائط."
            yield Finding(
                "error", "source", message, f"ضع المخطط في `{(*meant, 'parameters')[0]}`."
            )
        elif field and key in ("required", "additionalProperties"):
            message = f"الكلمة `{key}` خارج المخطط، فلا أثر لها."
            yield Finding("warning", "source", message, f"انقلها إلى داخل `{field}`.")
