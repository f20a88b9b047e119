"""The body of a Chat Completions request, and the message in its reply."""

import json
from collections.abc import Sequence
from itertools import count
from typing import Any

from toolcall.formats import Names
from toolcall.remote.errors import malformed, too_long
from toolcall.shapes import Definition, Message, ToolChoice
from toolcall.shapes.problems import backticked

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")


def function_of(definition: Definition) -> dict[str, Any]:
    """A definition's name, description and schema. Flat shapes, such as MCP's, are read too."""
    function = dict(definition.get("function", definition))
    schema = next(filter(None, map(function.get, _SCHEMA_KEYS)), None)
    kept = {key: function[key] for key in ("name", "description", "strict") if function.get(key)}
    return {"name": "", **kept, "parameters": schema or {"type": "object", "properties": {}}}


def request_body(
    messages: Sequence[Message],
    functions: list[dict[str, Any]],
    names: Names,
    tool_choice: ToolChoice,
    parallel_tool_calls: bool,
) -> dict[str, Any]:
    sent = {function["name"]: names.outward(function["name"]) for function in functions}
    if tool_choice not in ("auto", "none", "required", None):
        # Not every server can force a named tool, but all can be offered that one alone.
        name = function_of(tool_choice)["name"] if isinstance(tool_choice, dict) else tool_choice
        functions = [function for function in functions if function["name"] == name]
        if not functions:
            raise ValueError(
                f"`tool_choice` يطلب {backticked(str(name))}، وليست بين الأدوات المعروضة."
            )
        tool_choice = "required"
    body: dict[str, Any] = {"messages": [_renamed(message, sent) for message in messages]}
    if functions:
        body["tools"] = [
            {"type": "function", "function": {**function, "name": sent[function["name"]]}}
            for function in functions
        ]
        body["tool_choice"] = tool_choice or "auto"
        body["parallel_tool_calls"] = parallel_tool_calls
    return body


def _renamed(message: Message, sent: dict[str, str]) -> Message:
    calls = []
    for call in message.get("tool_calls") or ():
        name = call["function"]["name"]
        calls.append({**call, "function": {**call["function"], "name": sent.get(name, name)}})
    return {**message, "tool_calls": calls} if calls else message


def error_text(reply: Any, text: str) -> str:
    """What a server says went wrong, wherever it put that."""
    for key in ("error", "message", "detail"):
        if isinstance(reply, dict) and reply.get(key):
            reply = reply[key]
    if reply is None:
        return "" if text.lstrip().startswith("<") else text
    return reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)


def read_reply(reply: Any, messages: Sequence[Message], names: Names) -> Message:
    """The assistant's message. Broken arguments stay as they are, for the loop to answer."""
    choices = reply.get("choices") if isinstance(reply, dict) else None
    choice = choices[0] if isinstance(choices, list) and choices else None
    if not isinstance(choice, dict) or not isinstance(choice.get("message"), dict):
        raise malformed("ليس فيه `choices[0].message`")
    message = choice["message"]
    content = _text(message.get("content") or message.get("refusal"))
    calls = message.get("tool_calls") or []
    if not isinstance(calls, list):
        raise malformed("الحقل `tool_calls` ليس قائمة")
    if calls:
        used = {str(earlier.get("tool_call_id")) for earlier in messages}
        read = [_call(call, names, used) for call in calls]
        return {"role": "assistant", "content": content or None, "tool_calls": read}
    if not content and choice.get("finish_reason") == "length":
        raise too_long()
    if "content" not in message and not content:
        raise malformed("ليس في الرسالة `content` ولا `tool_calls`")
    return {"role": "assistant", "content": content}


def _text(content: Any) -> str:
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        return "".join(str(part.get("text", "")) for part in content)
    if content is None or isinstance(content, str):
        return content or ""
    raise malformed("الحقل `content` ليس نصًا")


def _call(call: Any, names: Names, used: set[str]) -> dict[str, Any]:
    function = call.get("function") if isinstance(call, dict) else None
    if not isinstance(function, dict) or not isinstance(function.get("name"), str):
        raise malformed("فيه استدعاء بلا اسم أداة")
    arguments = function.get("arguments") or {}
    if not isinstance(arguments, str):
        arguments = json.dumps(arguments, ensure_ascii=False)
    call_id, spare = str(call.get("id") or ""), (f"call_{number}" for number in count(1))
    while not call_id or call_id in used:
        call_id = next(spare)
    used.add(call_id)
    # Other fields are kept, since a provider may want its own back with the result.
    extra = {key: value for key, value in call.items() if key != "index"}
    own = {"name": names.inward(function["name"]), "arguments": arguments}
    return {**extra, "id": call_id, "type": "function", "function": own}
