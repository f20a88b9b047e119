"""What the formats share: refusing a definition or a choice, and building a message."""

from collections.abc import Collection, Iterable
from typing import Any

from toolcall.formats import definition_from, name_problems, strict_problems
from toolcall.provider.refusals import Refusal
from toolcall.provider.wire.fields import Field
from toolcall.shapes import Definition, Message, Schema, ToolChoice
from toolcall.shapes.problems import backticked, listed

MAX_TOOLS = {"chat": 128, "gemini": 512}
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
    strict = bool(function["strict"].maybe(bool))
    if problems := name_problems(name, provider):
        raise function["name"].refuse(
            f"'{name[:200]}' does not match the pattern for a tool's name.", " ".join(problems)
        )
    schema.maybe(dict)
    given = {"function": function.value} if provider == "chat" else function.value
    read = definition_from(provider, given)
    if schema:
        check_schema(schema, read["function"]["parameters"], f"function '{name}'", strict=strict)
    return read


def check_schema(field: Field, schema: Schema, owner: str, *, strict: bool) -> None:
    from toolcall import validation

    problems = validation.check_schema(schema)
    if strict and not problems:
        problems = [
            one for one in strict_problems(schema, field.provider) if one.keyword != "unsupported"
        ]
    if problems:
        raise field.refuse(
            f"Invalid schema for {owner}: In context={problems[0].path}, "
            f"'{problems[0].keyword}' is not valid.",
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
