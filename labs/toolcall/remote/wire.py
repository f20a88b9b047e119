"""The body of a Chat Completions request, and the message in its reply."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from typing import Any

from toolcall.formats import FormatError, Names, inline_refs
from toolcall.remote.errors import malformed, unfinished
from toolcall.shapes import Definition, Message, ToolChoice
from toolcall.shapes.problems import backticked

_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")
# A model's reasoning and its signatures, which the provider wants back with the next request.
RETURNED = ("reasoning_content", "reasoning_details", "extra_content")
_MISTRAL = re.compile(r"stral\b|mixtral", re.IGNORECASE)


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
        body["tools"] = [_offered(function, sent[function["name"]]) for function in functions]
        # Some models refuse these fields, even with their default values.
        if tool_choice not in ("auto", None):
            body["tool_choice"] = tool_choice
        if not parallel_tool_calls:
            body["parallel_tool_calls"] = False
    return body


def _offered(function: dict[str, Any], name: str) -> Definition:
    schema = function["parameters"]
    # Ollama drops references. A recursive schema has no other form, and goes as it is.
    if '"$ref"' in json.dumps(schema, default=str):
        with suppress(FormatError):
            schema = inline_refs(schema)
    return {"type": "function", "function": {**function, "name": name, "parameters": schema}}


def with_legal_ids(messages: Sequence[Message], receiver: str) -> Sequence[Message]:
    """Mistral's models take only ids of nine letters and digits, whoever serves them."""
    if not _MISTRAL.search(receiver):
        return messages

    def legal(holder: Message, key: str) -> Message:
        if key not in holder or re.fullmatch(r"[A-Za-z0-9]{9}", given := str(holder[key])):
            return holder
        return {**holder, key: sha256(given.encode(errors="replace")).hexdigest()[:9]}

    return [
        {**message, "tool_calls": [legal(call, "id") for call in message["tool_calls"]]}
        if message.get("tool_calls")
        else legal(message, "tool_call_id")
        for message in messages
    ]


def _renamed(message: Message, sent: dict[str, str]) -> Message:
    calls = []
    for call in message.get("tool_calls") or ():
        name, text = call["function"]["name"], _written(call["function"])
        # llama.cpp and Ollama fail on broken arguments. The call's result says what was wrong.
        function = {"name": sent.get(name, name), "arguments": text if is_object(text) else "{}"}
        calls.append({**call, "function": function})
    return {**message, "tool_calls": calls} if calls else message


def _written(function: dict[str, Any]) -> str:
    arguments = function.get("arguments") or {}
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)


def parsed(text: str) -> Any:
    """None if the text is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def is_object(text: str) -> bool:
    try:
        # `int` refuses NaN and the infinities, as a server's parser would.
        return isinstance(json.loads(text, parse_constant=int), dict)
    except (ValueError, RecursionError):
        return False


def error_in(reply: Any) -> Any:
    """The error in a body: at its top, in Gemini's list of one, or in OpenRouter's choice."""
    top = reply[0] if isinstance(reply, list) and reply else reply
    return (top.get("error") or _choice(top).get("error")) if isinstance(top, dict) else None


def error_status(error: Any) -> int:
    """The status that an error inside a 200 gives itself."""
    code = str(error.get("code")) if isinstance(error, dict) else ""
    return int(code) if re.fullmatch(r"[45]\d\d", code) else 200


def error_text(reply: Any, text: str) -> str:
    """What a server says went wrong, wherever it put that."""
    for key in ("error", "message", "detail"):
        if isinstance(reply, dict) and reply.get(key):
            reply = reply[key]
    if reply is None:
        return "" if text.lstrip().startswith("<") else text
    if isinstance(reply, dict) and not any(reply.values()):
        return ""
    return reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)


def _choice(reply: Any) -> dict[str, Any]:
    choices = reply.get("choices") if isinstance(reply, dict) else None
    choice = choices[0] if isinstance(choices, list) and choices else None
    return choice if isinstance(choice, dict) else {}


def said_in(reply: Any) -> str:
    message = _choice(reply).get("message")
    said = message.get("content") or message.get("refusal") if isinstance(message, dict) else None
    return text_of(said)


def read_reply(reply: Any, messages: Sequence[Message], names: Names, model: str = "") -> Message:
    """The assistant's message. Broken arguments stay as they are, for the loop to answer."""
    message, reason = map(_choice(reply).get, ("message", "finish_reason"))
    stopped = reason in ("length", "content_filter", "error")
    if not isinstance(message := message or ({} if stopped else message), dict):
        raise malformed("ليس فيه `choices[0].message`")
    kept = {key: message[key] for key in RETURNED if message.get(key) is not None}
    read = {"role": "assistant", "content": said_in(reply), **kept}
    calls = message.get("tool_calls") or []
    if not isinstance(calls, list):
        raise malformed("الحقل `tool_calls` ليس قائمة")
    if calls:
        used = {str(earlier.get("tool_call_id")) for earlier in messages}
        read["tool_calls"] = [_call(call, names, used) for call in calls]
        read["content"] = read["content"] or None
    if stopped:
        raise unfinished(str(reason), read, model)
    if not (calls or read["content"] or "content" in message):
        raise malformed("ليس في الرسالة `content` ولا `tool_calls`")
    return read


def text_of(content: Any) -> str:
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        return "".join(str(part.get("text", "")) for part in content)
    if content is None or isinstance(content, str):
        return content or ""
    raise malformed("الحقل `content` ليس نصًا")


def _call(call: Any, names: Names, used: set[str]) -> dict[str, Any]:
    function = call.get("function") if isinstance(call, dict) else None
    if not isinstance(function, dict) or not isinstance(function.get("name"), str):
        raise malformed("فيه استدعاء بلا اسم أداة")
    call_id, spare = str(call.get("id") or ""), (f"call_{number}" for number in count(1))
    while not call_id or call_id in used:
        call_id = next(spare)
    used.add(call_id)
    # Other fields are kept, since a provider may want its own back with the result.
    extra = {key: value for key, value in call.items() if key != "index"}
    own = {"name": names.inward(function["name"]), "arguments": _written(function)}
    return {**extra, "id": call_id, "type": "function", "function": own}
