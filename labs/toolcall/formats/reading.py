"""Finds tool definitions in JSON, in any provider's format and whatever they are wrapped in."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from toolcall.arguments import ArgumentsError, parse_json
from toolcall.formats.definitions import SCHEMA_FIELDS, definition_from
from toolcall.formats.providers import FormatError
from toolcall.formats.repairs import repair
from toolcall.shapes import Definition
from toolcall.shapes.problems import backticked, json_problem, quote
from toolcall.shapes.schemas import walk

MAX_CHARACTERS = 2_000_000
WRAPPERS = ("result", "tools", "functions", "function")
GEMINI_WRAPPERS = ("functionDeclarations", "function_declarations")
ALL_SCHEMA_FIELDS = [field for fields in SCHEMA_FIELDS.values() for field in fields]
CALLS = ("tool_use", "function_call", "tool_result", "function_call_output")
FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)
# Not `data: dict = {...}`, which is Python.
STREAM_START = re.compile(r"\s*(?:event|data|id|retry)?:(?![^{\"\n]*=)")
STREAM_PREFIX = re.compile(r"^(?:(?:event|id|retry)?:.*|data: ?\[DONE\]|data:)", re.MULTILINE)
# A copy from an Arabic page often has direction marks at its ends.
EDGE_MARKS = "\ufeff\u200e\u200f\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069"


class Found(NamedTuple):
    """One tool as it was written. Its schema may be anything."""

    name: str
    description: str
    schema: Any
    format: str  # A provider, "function" for a bare definition, or "schema" for a bare schema.
    given: dict[str, Any]
    field: str | None = None  # The key of `given` that held the schema.


def read_definitions(source: Any, notes: list[str] | None = None) -> list[Definition]:
    """The tools in JSON text or parsed JSON, in the Chat Completions shape, with `repair` applied.

    `notes` receives what was left out or mended. Raises FormatError if no tool is found, or if
    one has no name or a schema that is not an object.
    """
    notes = [] if notes is None else notes
    try:
        value = parse_values(unwrap(source)) if isinstance(source, str) else source
    except ArgumentsError as error:
        raise FormatError(error.message) from None
    if problem := json_problem(value):
        raise FormatError(problem.message)
    definitions = [_definition(found, notes) for found in find_tools(value, notes)]
    if not definitions:
        raise FormatError(" ".join(["لم يُعثر على تعريف أداة.", *notes[:5]]))
    return definitions


def _definition(found: Found, notes: list[str]) -> Definition:
    if not found.name:
        raise FormatError(f"ليس للأداة {quote(found.given)} اسم. أضف الحقل `name` وقيمته نص.")
    name = backticked(found.name)
    if not isinstance(found.schema, dict):
        raise FormatError(f"يجب أن يكون مخطط الأداة {name} كائنًا، لكن وصل {quote(found.schema)}.")
    if misplaced := misplaced_schemas(found):
        raise FormatError(f"في الأداة {name}: ضع المخطط في `{next(iter(misplaced.values()))}`.")
    schema, repairs = repair(found.schema)
    notes += [f"أُصلح في {name}: {one.fault}" for one in repairs]
    function = {"name": found.name, "description": found.description, "parameters": schema}
    strict = {"strict": True} if found.given.get("strict") is True else {}
    return {"type": "function", "function": function | strict}


def misplaced_schemas(found: Found) -> dict[str, str]:
    """The keys that seem to hold the schema of a tool that has none, each with the key meant."""
    misplaced = {}
    for key, value in () if found.field or found.format == "schema" else found.given.items():
        meant = get_close_matches(key[:40], ALL_SCHEMA_FIELDS, 1, 0.7)
        is_schema = key == "properties" or (isinstance(value, dict) and "properties" in value)
        if not key.startswith("output") and value is not None and (meant or is_schema):
            misplaced[key] = (*meant, "parameters")[0]
    return misplaced


def unwrap(text: str) -> str:
    """Without a Markdown fence or an event stream's prefixes. Line numbers stay true."""
    text = FENCE.sub("", re.sub(r"\r\n?", "\n", text).rstrip().strip(EDGE_MARKS))
    return STREAM_PREFIX.sub("", text) if STREAM_START.match(text) else text


def parse_values(text: str) -> list[Any]:
    """One JSON value, or one on each line. Raises ArgumentsError."""
    try:
        return [parse_json(text, max_length=MAX_CHARACTERS)]
    except ArgumentsError:
        first, more, _ = text.strip().partition("\n")
        is_lines = more and first.rstrip().endswith("}") and first.count("{") <= first.count("}")
        if not is_lines or len(text) > MAX_CHARACTERS:
            raise
    values, start = [], 0
    for line in text.split("\n"):
        try:
            values += [parse_json(line, max_length=MAX_CHARACTERS)] if line.strip() else []
        except ArgumentsError as error:
            raise ArgumentsError(error.cause, text, start + (error.position or 0)) from None
        start += len(line) + 1
    return values


def find_tools(value: Any, notes: list[str], format: str | None = None) -> Iterator[Found]:
    """Every tool in a parsed value. `notes` receives why anything else was left out."""
    if isinstance(value, list):
        for item in value:
            yield from find_tools(item, notes, format)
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
        yield from find_tools(value["function"], notes, "chat")
    elif wrappers:
        for key in wrappers:
            yield from find_tools(value[key], notes, "gemini" if key in GEMINI_WRAPPERS else format)
    elif value.keys() & set(ALL_SCHEMA_FIELDS):
        yield _tool(value, format)
    elif "properties" in value and "name" not in value:
        notes.append("هذا مخطط وسائط وحده، فسُمّيت أداته `my_tool`.")
        yield Found("my_tool", str(value.get("description", "")), value, "schema", {})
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


def _tool(given: dict[str, Any], format: str | None) -> Found:
    field = next((key for key in ALL_SCHEMA_FIELDS if given.get(key) is not None), None)
    schema = given[field] if field else {"type": "object", "properties": {}}
    format = format or _format_of(given, field, schema)
    if format == "gemini" and field in SCHEMA_FIELDS[format]:
        schema = definition_from(format, {"name": "", field: schema})["function"]["parameters"]
    name, description = (
        text if isinstance(text := given.get(key), str) else "" for key in ("name", "description")
    )
    return Found(name, description, schema, format, given, field)


def _format_of(given: dict[str, Any], field: str | None, schema: Any) -> str:
    if field not in (None, "parameters"):
        return next(format for format, fields in SCHEMA_FIELDS.items() if field in fields)
    if given.get("type") == "function":
        return "responses"
    parts = walk(schema) if isinstance(schema, dict) else ()
    return "gemini" if any(part.get("type") == "OBJECT" for _, part in parts) else "function"
