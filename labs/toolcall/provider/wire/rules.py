"""What the formats share: refusing a definition or a choice, and building a message."""

import json
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from toolcall.formats import definition_from, refusals, strict_refusals
from toolcall.provider.refusals import Refusal
from toolcall.provider.turn.shapes import as_json
from toolcall.provider.wire.fields import Field
from toolcall.shapes import Definition, Message, Schema, ToolChoice
from toolcall.shapes.problems import Problem, backticked, listed

MAX_TOOLS = {"chat": 128, "gemini": 512}
MAX_REMEMBERED = 20_000
SCHEMA_FAULTS = {
    "schema": "it is not a valid JSON Schema",
    "additionalProperties": "'additionalProperties' is required to be supplied and to be false",
    "required": "'required' must be an array including every key in properties",
    "items": "array schema missing items",
    "propertyNames": "a property's key does not match the permitted pattern",
}
UNANSWERED = (
    "في المحادثة استدعاء بلا نتيجة: {}. أرسل لكل استدعاء نتيجة تحمل معرّفه، بعد رسالة النموذج "
    "مباشرة، حتى لو فشلت الأداة."
)
UNASKED = (
    "في المحادثة نتيجة لا يسبقها استدعاؤها: {}. أضف ردّ النموذج إلى المحادثة قبل النتائج، وانسخ "
    "المعرّف منه، ولا ترسل نتيجتين لاستدعاء واحد."
)


def definition(function: Field, schema: Field) -> Definition:
    """A tool in the Chat Completions shape. `function` holds its name, in any format."""
    provider, name = function.provider, function["name"].need(str)
    function["description"].maybe(str)
    function["strict"].maybe(bool)
    schema.maybe(dict)
    given = {"function": function.value} if provider == "chat" else function.value
    read = definition_from(provider, given)
    problems = _refusals(provider, as_json(read))
    if of_name := [one.message for one in problems if one.keyword == "name"]:
        raise function["name"].refuse(
            f"'{name[:200]}' does not match the pattern for a tool's name.", " ".join(of_name)
        )
    _refuse_schema(schema, problems, f"function '{name}'")
    return read


# A loop sends the same tools with every request.
@lru_cache(maxsize=256)
def _remembered(provider: str, text: str) -> list[Problem]:
    return refusals(provider, json.loads(text))


def _refusals(provider: str, text: str) -> list[Problem]:
    judge = _remembered if len(text) <= MAX_REMEMBERED else _remembered.__wrapped__
    return judge(provider, text)


def check_schema(field: Field, schema: Schema, owner: str, *, strict: bool) -> None:
    """The schema of a structured reply."""
    from toolcall import validation  # Brings in jsonschema.

    problems = validation.check_schema(schema)
    if strict and not problems:
        problems = strict_refusals(field.provider, schema)
    _refuse_schema(field, problems, owner)


def _refuse_schema(field: Field, problems: list[Problem], owner: str) -> None:
    if problems:
        path, keyword = problems[0].path, problems[0].keyword
        fault = SCHEMA_FAULTS.get(keyword, f"'{keyword}' is missing or not permitted as given")
        raise field.refuse(
            f"Invalid schema for {owner}: In context={str(path)[:300]}, {fault}.",
            " ".join(problem.message for problem in problems[:5]),
            "invalid_function_parameters",
        )


def check_tools(field: Field, tools: list[Definition]) -> None:
    most = MAX_TOOLS.get(field.provider, len(tools))
    if len(tools) > most:
        raise field.refuse(
            f"array too long. Expected at most {most} tools, but got {len(tools)}.",
            f"عدد الأدوات {len(tools)}، والحد الأقصى {most}.",
        )
    seen = set()
    for name in names_of(tools) if field.provider in ("anthropic", "gemini") else ():
        if name in seen:
            raise field.refuse(
                f"Tool names must be unique, but '{name}' is repeated.",
                f"الاسم {backticked(name)} مكرر، ولكل أداة اسم لا تشاركها فيه أخرى.",
            )
        seen.add(name)


def names_of(tools: list[Definition]) -> list[str]:
    return [tool["function"]["name"] for tool in tools]


def offered(name: Field, tools: list[Definition]) -> str:
    if name.need(str) not in names_of(tools):
        raise name.refuse(
            f"Tool '{name.value[:200]}' not found in provided tools.",
            f"يطلب اختيار الأداة {backticked(name.value)}، وليست بين أدوات هذا الطلب.",
        )
    return str(name.value)


def named(name: Field, tools: list[Definition]) -> ToolChoice:
    return {"type": "function", "function": {"name": offered(name, tools)}}


def needs_tools(field: Field, tools: list[Definition]) -> None:
    if field and not tools:
        raise field.refuse(
            "it is only allowed when 'tools' are specified.",
            "هذا الحقل يخص الأدوات، وليس في الطلب أدوات. أرسلها في `tools` أو احذفه.",
        )


def json_mode(field: Field, messages: list[Message]) -> Schema:
    if not any("json" in str(message["content"]).lower() for message in messages):
        raise field.refuse(
            "the messages must contain the word 'json' in some form to use 'json_object'.",
            "يشترط هذا الوضع أن ترد كلمة JSON في إحدى الرسائل.",
        )
    return {}


def unpaired(message: str, explanation: str, ids: Collection[str], param: str) -> Refusal:
    return Refusal(message, explanation.format(listed(list(map(backticked, ids)))), param=param)


def content_of(parts: Iterable[Any]) -> str | list[dict[str, Any]]:
    """Text, unless one of the parts is an image."""
    parts = list(parts)
    if all(isinstance(part, str) for part in parts):
        return "\n".join(parts)
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]


def image(url: str) -> dict[str, Any]:
    return {"type": "image_url", "image_url": {"url": url}}


def assistant(text: Any, calls: list[dict[str, Any]]) -> Message:
    if calls:
        return {"role": "assistant", "content": text or None, "tool_calls": calls}
    return {"role": "assistant", "content": text}
