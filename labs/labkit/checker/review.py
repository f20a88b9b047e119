"""The report on pasted text: each tool's findings, and how the tools get along."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from labkit.checker.descriptions import Overlap, overlaps, weaknesses
from labkit.checker.lints import lint
from labkit.checker.providers import verdicts
from toolcall.formats import LABELS, FormatError, inline_refs
from toolcall.formats.repairs import repair
from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked, quote
from toolcall.shapes.schemas import walk
from toolcall.sources.findings import Finding, GivenTool, Reading, UnreadableError
from toolcall.sources.reading import read_tools
from toolcall.validation import check_schema

MAX_FINDINGS = 60
NEAR_COPY = 0.8
LEVELS = ("error", "warning", "tip")
FORMATS = {**LABELS, "python": "دالة بايثون", "function": "تعريف دالة", "schema": "JSON Schema"}


@dataclass
class Reviewed:
    given: GivenTool
    schema: Schema | None  # After repairs. None if it is still invalid.
    faults: list[Finding]


def check(text: str) -> dict[str, Any]:
    """What the page draws. `error` is set when no tool could be read."""
    try:
        tools, reading = reviewed(text)
    except UnreadableError as error:
        fault = {"message": str(error), "line": error.line}
        return {"error": fault, "notes": [], "unread": [], "tools": [], "overlaps": []}
    given = [tool.given for tool in tools]
    pairs = overlaps(given)
    rivals: dict[int, list[Finding]] = {index: [] for index in range(len(tools))}
    for pair in pairs:
        rivals[pair.first].append(_overlap_finding(pair, given[pair.second]))
        rivals[pair.second].append(_overlap_finding(pair, given[pair.first]))
    counts = Counter(tool.name for tool in given)
    for index, tool in enumerate(given):
        if tool.name and counts[tool.name] > 1:
            message = (
                f"الاسم {backticked(tool.name)} تحمله أكثر من أداة، فلا يصح إرسالها في طلب واحد."
            )
            rivals[index].append(Finding("warning", "name", message, "أعطِ كل أداة اسمًا خاصًا."))
    return {
        "error": None,
        "notes": reading.notes,
        "unread": reading.unread,
        "tools": [_report(tool, rivals[index]) for index, tool in enumerate(tools)],
        "overlaps": [pair._asdict() for pair in pairs],
    }


@lru_cache(maxsize=1)
def reviewed(text: str) -> tuple[list[Reviewed], Reading]:
    """Kept for the conversions and trials that follow a check."""
    reading = read_tools(text)
    return [_review(tool) for tool in reading.tools], reading


def _review(tool: GivenTool) -> Reviewed:
    if not isinstance(tool.schema, dict):
        message = f"يجب أن يكون مخطط الوسائط كائنًا، لكن وصل {quote(tool.schema)}."
        return Reviewed(tool, None, [Finding("error", "schema", message)])
    if any(one.level == "error" for one in tool.findings) and tool.format == "python":
        return Reviewed(tool, None, [])
    schema, repairs = repair(tool.schema)
    faults = [Finding("error", "schema", one.fault, one.fix) for one in repairs]
    remaining = [Finding("error", "schema", problem.message) for problem in check_schema(schema)]
    return Reviewed(tool, None if remaining else schema, faults + remaining)


def _report(tool: Reviewed, rivals: list[Finding]) -> dict[str, Any]:
    given, schema = tool.given, tool.schema
    weak = weaknesses(given, schema)
    if given.has_unread_text:
        weak = (finding for finding in weak if finding.topic != "description")
    findings = [*given.findings, *tool.faults, *weak, *rivals]
    if schema is not None:
        findings += [*lint(schema), *_reference_findings(schema), *_output_findings(given)]
    findings.sort(key=lambda finding: LEVELS.index(finding.level))
    is_valid = schema is not None and not tool.faults
    providers = verdicts(given, schema, is_valid)
    levels = {finding.level for finding in findings}
    standings = {
        "error": "error" in levels,
        "refused": any(provider["refusals"] for provider in providers),
        "warning": "warning" in levels,
    }
    return {
        "name": given.name,
        "standing": next((name for name, holds in standings.items() if holds), None),
        "description": given.description,
        "format": FORMATS[given.format],
        "valid": is_valid,
        "schema": schema,
        "findings": [finding._asdict() for finding in findings[:MAX_FINDINGS]],
        "more_findings": max(0, len(findings) - MAX_FINDINGS),
        "providers": providers,
    }


def _reference_findings(schema: Schema) -> list[Finding]:
    if not any("$ref" in part for _, part in walk(schema)):
        return []
    try:
        inline_refs(schema)
    except FormatError as error:
        message = f"{error} المخطط صالح، لكن بعض العملاء لا يتبع `$ref`."
        return [Finding("warning", "schema", message)]
    message = "في المخطط `$ref`، وبعض العملاء لا يتبع المراجع."
    return [Finding("tip", "schema", message, "اختر «فكّ المراجع» عند التحويل.")]


def _output_findings(tool: GivenTool) -> list[Finding]:
    problems = check_schema(tool.original.get("outputSchema") or {})
    return [Finding("error", "source", f"في `outputSchema`: {one.message}") for one in problems]


def _overlap_finding(pair: Overlap, rival: GivenTool) -> Finding:
    shared = "، ".join(f"«{word}»" for word in pair.shared)
    message = (
        f"الوصف يشبه وصف {backticked(rival.name or '?')}، فقد يخلط النموذج بينهما. "
        f"المشترك: {shared}."
    )
    fix = "اذكر في كل وصف متى تُستعمل الأداة الأخرى، باسمها، أو ادمج الأداتين."
    return Finding("warning" if pair.score >= NEAR_COPY else "tip", "description", message, fix)
