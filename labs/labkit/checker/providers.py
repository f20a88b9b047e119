"""Which providers would refuse a tool, and why. Nothing is sent to any of them."""

import re
from collections.abc import Iterator
from typing import Any

from labkit.checker.findings import GivenTool, where
from toolcall.formats import LABELS, name_problems, strict_problems
from toolcall.formats.definitions import STRICT_PROVIDERS
from toolcall.shapes import Schema
from toolcall.shapes.problems import backticked, listed
from toolcall.shapes.schemas import types_of, walk

OPENAI = ("chat", "responses")
NOT_AT_ROOT = {
    **dict.fromkeys(OPENAI, ("oneOf", "anyOf", "allOf", "enum", "not")),
    "anthropic": ("oneOf", "anyOf", "allOf"),
}
PARAMETER_NAMES = {
    "anthropic": (r"[A-Za-z0-9_.-]{1,64}", "من `a-z A-Z 0-9 _ . -`"),
    "gemini": (r"[A-Za-z_][A-Za-z0-9_]{0,63}", "من `a-z A-Z 0-9 _`، ولا يبدأ برقم"),
}
# The fields of the Schema type in Gemini's SDK.
GEMINI_KEYWORDS = {
    *("type", "format", "title", "description", "default", "example", "enum", "nullable"),
    *("properties", "required", "additionalProperties", "propertyOrdering", "items", "anyOf"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern"),
    *("minProperties", "maxProperties"),
}


def verdicts(tool: GivenTool, schema: Schema | None, is_valid: bool) -> list[dict[str, Any]]:
    """One row a provider. `schema` is the repaired schema, or None if it is beyond repair."""
    return [_verdict(provider, tool, schema, is_valid) for provider in LABELS]


def _verdict(provider: str, tool: GivenTool, schema: Schema | None, valid: bool) -> dict[str, Any]:
    refusals, cautions = name_problems(tool.name, provider), []
    if provider == "mcp" and tool.name:
        cautions = [f"{problem} هذه توصية في المواصفة لا شرط." for problem in refusals]
        refusals = []
    if not valid:
        refusals.append("المخطط غير صالح؛ أصلح أخطاءه أولًا.")
    strict = None
    if schema is not None:
        refusals += _schema_refusals(provider, schema)
        cautions += _cautions(provider, schema)
        if provider in STRICT_PROVIDERS:
            problems = strict_problems(schema, provider)
            blocked = any(problem.keyword == "impossible" for problem in problems)
            state = "impossible" if blocked else "convertible" if problems else "ready"
            strict = {"state": state, "reasons": [problem.message for problem in problems[:30]]}
            # OpenAI's list of supported keywords changes, so those alone are no sure refusal.
            sure = [
                one for one in problems if provider == "anthropic" or one.keyword != "unsupported"
            ]
            if tool.strict and sure:
                refusals.append("التعريف يطلب `strict: true`، والمخطط غير جاهز للوضع الصارم.")
    return {
        "provider": provider,
        "label": LABELS[provider],
        "refusals": refusals[:30],
        "cautions": cautions,
        "strict": strict,
    }


def _schema_refusals(provider: str, schema: Schema) -> Iterator[str]:
    if schema.get("type") != "object" and ("type" in schema or provider in ("anthropic", "mcp")):
        yield 'يجب أن يكون في جذر المخطط `"type": "object"`.'
    for keyword in NOT_AT_ROOT.get(provider, ()):
        if keyword in schema:
            yield f"لا يقبل `{keyword}` في جذر المخطط؛ ضعها داخل خاصية."
    if provider in OPENAI:
        for path, part in walk(schema):
            if "array" in types_of(part) and "items" not in part:
                yield f"القائمة في {where(path)} بلا `items`."
    if provider in PARAMETER_NAMES:
        rule, allowed = PARAMETER_NAMES[provider]
        names = [
            backticked(name)
            for name in schema.get("properties", ())
            if not re.fullmatch(rule, name)
        ]
        if names:
            yield f"أسماء وسائط غير مقبولة: {listed(names)}. يتألف الاسم {allowed}، وطوله حتى 64."


def _cautions(provider: str, schema: Schema) -> Iterator[str]:
    if provider != "gemini":
        return
    foreign = {key for _, part in walk(schema) for key in part if key not in GEMINI_KEYWORDS}
    if any(isinstance(part.get("type"), list) for _, part in walk(schema)):
        foreign.add("type: [...]")
    if foreign:
        names = listed([backticked(key) for key in sorted(foreign)])
        yield f"أرسل المخطط في `parametersJsonSchema`، لأن الحقل `parameters` لا يعرف {names}."
