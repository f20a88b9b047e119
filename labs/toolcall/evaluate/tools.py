"""The tools of a case file, from any form that the checker reads."""

import json
from collections import Counter
from typing import Any

from toolcall.evaluate.errors import CaseError
from toolcall.formats import FormatError, read_definitions
from toolcall.shapes import Definition
from toolcall.shapes.problems import backticked
from toolcall.sources.findings import GivenTool, UnreadableError
from toolcall.sources.reading import read_tools

MAX_TOOLS = 500


def offered_tools(given: Any, notes: list[str]) -> list[Definition]:
    """From text, parsed JSON or a list of `Tool`s. `notes` receives what was left out or mended."""
    if not given:
        raise CaseError("لا أدوات. ضع تعريفاتها في `tools`.")
    try:
        reading = read_tools(given if isinstance(given, str) else _as_json(given))
    except UnreadableError as error:
        raise CaseError(f"تعذّرت قراءة الأدوات. {error}") from None
    if len(reading.tools) > MAX_TOOLS:
        raise CaseError(f"عدد الأدوات {len(reading.tools)}، والحد {MAX_TOOLS}.")
    notes += [*reading.unread, *reading.notes]
    definitions = [definition_of(tool, notes) for tool in reading.tools]
    [(name, count)] = Counter(tool.name for tool in reading.tools).most_common(1)
    if count > 1:
        raise CaseError(f"الاسم {backticked(name)} لأداتين، فلا يُعرف أيهما استُدعيت. غيّر أحدهما.")
    return definitions


def _as_json(given: Any) -> str:
    def definition(item: Any) -> Any:
        from toolcall.tools import Tool, tool

        if not callable(item):
            raise CaseError(f"في الأدوات قيمة من النوع {backticked(type(item).__name__)}.")
        return (item if isinstance(item, Tool) else tool(item)).definition

    return json.dumps(given, ensure_ascii=False, default=definition)


def definition_of(tool: GivenTool, notes: list[str]) -> Definition:
    about = f"في الأداة {backticked(tool.name or '?')}:"
    for finding in tool.findings:
        if finding.level == "error":
            raise CaseError(f"{about} {finding.message} {finding.fix}".strip())
        if finding.level == "warning":
            notes.append(f"{about} {finding.message}")
    bare = {"name": tool.name, "description": tool.description, "parameters": tool.schema}
    try:
        return read_definitions(bare | {"strict": tool.strict}, notes)[0]
    except FormatError as error:
        raise CaseError(str(error)) from None
