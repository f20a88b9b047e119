"""Why a provider would refuse a tool. Nothing is sent; docs/dev/toolcall.md names the sources."""

import re
from collections.abc import Iterator
from typing import Any

from toolcall.formats.drafts import older_syntax
from toolcall.formats.names import name_problems
from toolcall.formats.providers import OPENAI, STRICT_PROVIDERS, check_provider, need
from toolcall.formats.strict import strict_problems
from toolcall.shapes import Schema
from toolcall.shapes.patterns import has_lookaround
from toolcall.shapes.problems import Problem, backticked, listed, place, schema_place
from toolcall.shapes.schemas import types_of, walk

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


def refusals(provider: str, definition: Any) -> list[Problem]:
    """Why a provider would refuse a definition or a Tool, in strict mode too if it asks for it.

    Each path leads into the schema. For an invalid schema, only its own faults are listed.
    """
    from toolcall.validation import check_schema  # Brings in jsonschema.

    check_provider(provider)
    function = need(getattr(definition, "definition", definition), "function")
    name, schema = function.get("name"), function.get("parameters")
    name = name if isinstance(name, str) else ""
    # MCP only recommends its rule for names.
    faults = [] if provider == "mcp" and name else name_problems(name, provider)
    found = [Problem((), "name", fault) for fault in faults]
    if schema is None:
        return found
    if isinstance(schema, bool):
        return found + list(_root_refusals(provider, {"type": None}))
    if broken := check_schema(schema):
        return found + [Problem(one.path, "schema", one.message) for one in broken]
    found += [*_root_refusals(provider, schema), *_inner_refusals(provider, schema)]
    if function.get("strict"):
        said = {(one.path, one.keyword) for one in found}
        found += [
            one for one in strict_refusals(provider, schema) if (one.path, one.keyword) not in said
        ]
    return found


def strict_refusals(provider: str, schema: Schema) -> list[Problem]:
    """Those of `strict_problems` for which a provider surely refuses a valid schema."""
    check_provider(provider)
    problems = strict_problems(schema, provider) if provider in STRICT_PROVIDERS else []
    # OpenAI's list of supported keywords changes, so those alone are no sure refusal.
    return [one for one in problems if provider not in OPENAI or one.keyword != "unsupported"]


def cautions(provider: str, definition: Any) -> list[str]:
    """What a provider only advises against, or accepts one way only. The schema must be valid."""
    check_provider(provider)
    function = need(getattr(definition, "definition", definition), "function")
    if provider == "mcp" and function.get("name"):
        faults = name_problems(function["name"], provider)
        return [f"{fault} هذه توصية في المواصفة لا شرط." for fault in faults]
    return list(_gemini_cautions(function.get("parameters") or {})) if provider == "gemini" else []


def _root_refusals(provider: str, schema: Schema) -> Iterator[Problem]:
    if schema.get("type") != "object" and ("type" in schema or provider in ("anthropic", "mcp")):
        yield Problem((), "type", 'يجب أن يكون في جذر المخطط `"type": "object"`.')
    for keyword in NOT_AT_ROOT.get(provider, ()):
        if keyword in schema:
            yield Problem((), keyword, f"لا يقبل `{keyword}` في جذر المخطط؛ ضعها داخل خاصية.")
    if provider in PARAMETER_NAMES:
        rule, allowed = PARAMETER_NAMES[provider]
        given = schema.get("properties", ())
        if names := listed([backticked(name) for name in given if not re.fullmatch(rule, name)]):
            message = f"أسماء وسائط غير مقبولة: {names}. يتألف الاسم {allowed}، وطوله حتى 64."
            yield Problem(("properties",), "propertyNames", message)


def _inner_refusals(provider: str, schema: Schema) -> Iterator[Problem]:
    for path in older_syntax(schema) if provider in (*OPENAI, "anthropic") else ():
        message = (
            f"قيمة {place(path)} قائمة، وهذه صياغة أقدم من JSON Schema 2020-12 فيُرفض بها الطلب "
            "كله. اكتب `prefixItems` مكان `items`."
        )
        yield Problem(path, "prefixItems", message)
    for path, part in walk(schema) if provider in OPENAI else ():
        if "array" in types_of(part) and "items" not in part:
            yield Problem(path, "items", f"القائمة في {schema_place(path)} بلا `items`.")
        if has_lookaround(part.get("pattern", "")):
            message = (
                f"النمط {backticked(part['pattern'])} في {schema_place(path)} فيه نظر إلى الأمام "
                "أو الخلف (lookaround)، مثل `(?!`. اكتبه دونه، أو احذفه وتحقق منه في برنامجك."
            )
            yield Problem(path, "pattern", message)


def _gemini_cautions(schema: Schema) -> Iterator[str]:
    parts = [part for _, part in walk(schema)]
    foreign = {key for part in parts for key in part if key not in GEMINI_KEYWORDS}
    for keyword in ("type", "items"):
        if any(isinstance(part.get(keyword), list) for part in parts):
            foreign.add(f"{keyword}: [...]")
    reasons = []
    if foreign:
        reasons.append(f"لا يعرف {listed([backticked(key) for key in sorted(foreign)])}")
    if any("additionalProperties" in part for part in parts):
        reasons.append("لا يقبل `additionalProperties` في Gemini Developer API")
    if any(not isinstance(option, str) for part in parts for option in part.get("enum", ())):
        reasons.append("لا يقبل في `enum` إلا النصوص")
    if reasons:
        why = "، و".join(reasons)
        yield f"أرسل المخطط في `parametersJsonSchema`، لأن الحقل `parameters` {why}."
