"""The pasted tools in another format, with every change on the way named."""

import json
from typing import Any

from labkit.checker.review import Reviewed, reviewed
from toolcall.formats import (
    FormatError,
    Names,
    definition_from,
    definition_to,
    inline_refs,
    refusals,
    strict_problems,
)
from toolcall.formats.definitions import SCHEMA_FIELDS
from toolcall.formats.drafts import older_syntax
from toolcall.formats.providers import STRICT_PROVIDERS
from toolcall.shapes.problems import backticked, listed
from toolcall.sources.findings import shortened

CARRIED = {"type", "name", "description", "strict"}.union(*SCHEMA_FIELDS.values())


def convert(
    text: str, index: int | None, provider: str, strict: bool = False, inline: bool = False
) -> dict[str, Any]:
    """One tool, or with no index all of them, as a request's `tools` holds them."""
    tools, reading = reviewed(text)
    names = Names((tool.given.name for tool in tools), provider)
    written, notes = [], []
    failures = list(reading.unread) if index is None else []
    for tool in tools if index is None else [tools[index]]:
        own: list[str] = []
        prefix = f"{backticked(tool.given.name or '?')}: " if index is None else ""
        try:
            written.append(_convert(tool, provider, names, strict, inline, own))
        except FormatError as error:
            failures.append(f"{prefix}{error}")
        else:
            notes += [prefix + note for note in own]
    value: Any = written
    if index is not None:
        value = written[0] if written else None
    elif provider in ("gemini", "mcp"):
        value = [{"functionDeclarations": written}] if provider == "gemini" else {"tools": written}
    return {
        "text": json.dumps(value, ensure_ascii=False, indent=2) if written else "",
        "notes": shortened(notes),
        "failures": shortened(failures),
    }


def _convert(
    tool: Reviewed, provider: str, names: Names, strict: bool, inline: bool, notes: list[str]
) -> dict[str, Any]:
    given = tool.given
    if tool.schema is None:
        raise FormatError("في المخطط أخطاء لا تُصلح آليًا. أصلحها ثم حوّل.")
    if tool.faults:
        notes.append("أُصلحت أخطاء المخطط المذكورة في التقرير.")
    name = names.outward(given.name)
    if name != given.name:
        notes.append(f"صار الاسم {backticked(name)}. أعده إلى أصله حين يصلك استدعاء به.")
    schema = inline_refs(tool.schema) if inline else tool.schema
    if older_syntax(schema):
        notes.append("حُوّل المخطط إلى JSON Schema 2020-12، فصارت قوائم `items` في `prefixItems`.")
    strict = strict and provider in STRICT_PROVIDERS
    if given.strict and not strict:
        notes.append("كان في الأصل `strict: true`، وهذه النسخة ليست للوضع الصارم.")
    function = {"name": name, "description": given.description or None, "parameters": schema}
    written = definition_to(provider, {"function": function}, strict=strict)
    changes = {problem.keyword for problem in strict_problems(schema, provider)} if strict else ()
    if "required" in changes:
        notes.append("صارت الخصائص الاختيارية مطلوبة وتقبل `null`؛ عامل `null` معاملة الغياب.")
    if {"unsupported", "oneOf", "format", "pattern"}.intersection(changes):
        notes.append("خُفّفت شروط لا يفرضها المزوّد؛ تحقق من الوسائط بالمخطط الأصلي.")
    remaining = refusals(provider, definition_from(provider, written))
    notes += [f"ما زال المزوّد يرفضها: {problem.message}" for problem in remaining]
    extras = {key: value for key, value in given.original.items() if key not in CARRIED}
    if given.format == provider:
        written.get("function", written).update(extras)
    elif extras:
        notes.append(f"حقول لم تُنقل إلى هذه الصيغة: {listed([backticked(key) for key in extras])}.")
    return written
