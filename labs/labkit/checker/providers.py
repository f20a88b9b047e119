"""Each provider's row in the report. The rules themselves are in `toolcall.formats`."""

from typing import Any

from toolcall.formats import LABELS, cautions, refusals, strict_problems
from toolcall.formats.providers import STRICT_PROVIDERS
from toolcall.shapes import Schema
from toolcall.shapes.problems import MAX_LISTED
from toolcall.sources.findings import GivenTool


def verdicts(tool: GivenTool, schema: Schema | None, is_valid: bool) -> list[dict[str, Any]]:
    """One row a provider. `schema` is the repaired schema, or None if it is beyond repair."""
    return [_verdict(provider, tool, schema, is_valid) for provider in LABELS]


def _verdict(provider: str, tool: GivenTool, schema: Schema | None, valid: bool) -> dict[str, Any]:
    function = {"name": tool.name, "parameters": schema}
    lenient = refusals(provider, {"function": function})
    reasons = [problem.message for problem in lenient]
    if not valid:
        reasons.append("المخطط غير صالح؛ أصلح أخطاءه أولًا.")
    if tool.strict and refusals(provider, {"function": {**function, "strict": True}}) != lenient:
        reasons.append("التعريف يطلب `strict: true`، والمخطط غير جاهز للوضع الصارم.")
    return {
        "provider": provider,
        "label": LABELS[provider],
        "refusals": reasons[:MAX_LISTED],
        "cautions": cautions(provider, {"function": function}),
        "strict": None if schema is None else _readiness(provider, schema),
    }


def _readiness(provider: str, schema: Schema) -> dict[str, Any] | None:
    if provider not in STRICT_PROVIDERS:
        return None
    problems = strict_problems(schema, provider)
    blocked = any(problem.keyword == "impossible" for problem in problems)
    return {
        "state": "impossible" if blocked else "convertible" if problems else "ready",
        "reasons": [problem.message for problem in problems[:MAX_LISTED]],
    }
