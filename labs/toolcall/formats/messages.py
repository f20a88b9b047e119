"""A call and its result in each format. For MCP they are whole JSON-RPC messages."""

import json
from typing import Any

from toolcall.arguments import ArgumentsError, parse_arguments, parse_json
from toolcall.formats.providers import MCP_REVISION, FormatError, an_object, check_provider, need
from toolcall.shapes import Message


def call_to(provider: str, call: dict[str, Any]) -> dict[str, Any]:
    """Write one entry of `tool_calls` in a provider's format."""
    check_provider(provider)
    function = need(call, "function")
    call_id, name, text = need(call, "id"), need(function, "name"), function.get("arguments") or ""
    text = _text(text)
    if provider == "chat":
        return _call(call_id, name, text)
    if provider == "responses":
        return {"type": "function_call", "call_id": str(call_id), "name": name, "arguments": text}
    try:
        arguments = parse_arguments(text)
    except ArgumentsError as error:
        raise FormatError(f"هذه الصيغة تحمل الوسائط كائنًا، فلا تقبل نصًا معطوبًا. {error}") from None
    if provider == "anthropic":
        return {"type": "tool_use", "id": str(call_id), "name": name, "input": arguments}
    if provider == "gemini":
        return {"functionCall": {"id": str(call_id), "name": name, "args": arguments}}
    meta = {
        "io.modelcontextprotocol/protocolVersion": MCP_REVISION,
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    params = {"name": name, "arguments": arguments, "_meta": meta}
    return {"jsonrpc": "2.0", "id": call_id, "method": "tools/call", "params": params}


def call_from(provider: str, call: dict[str, Any]) -> dict[str, Any]:
    """Read a provider's call. Gemini may send no id; the name then stands in for it."""
    check_provider(provider)
    if provider == "chat":
        function = need(call, "function")
        return _call(need(call, "id"), need(function, "name"), function.get("arguments"))
    if provider == "responses":
        return _call(need(call, "call_id"), need(call, "name"), call.get("arguments"))
    if provider == "anthropic":
        return _call(need(call, "id"), need(call, "name"), call.get("input"))
    if provider == "gemini":
        inner = need(call, "functionCall", "function_call")
        return _call(need(inner, "id", "name"), need(inner, "name"), inner.get("args"))
    params = need(call, "params")
    return _call(need(call, "id"), need(params, "name"), params.get("arguments"))


def result_to(
    provider: str, message: Message, *, name: str | None = None, is_error: bool | None = None
) -> dict[str, Any]:
    """Write a tool message in a provider's format. Gemini needs the tool's `name`.

    Unless `is_error` says, content of the form `{"error": ...}` counts as an error.
    Anthropic's block and Gemini's part both go inside a user message.
    """
    check_provider(provider)
    call_id, text = need(message, "tool_call_id"), _blocks_text(message.get("content"))
    value = _value(text)
    reports_error = isinstance(value, dict) and list(value) == ["error"] and bool(value["error"])
    failed = reports_error if is_error is None else is_error
    reason = value["error"] if failed and reports_error else value
    if provider == "chat":
        return _result(call_id, text)
    if provider == "responses":
        return {"type": "function_call_output", "call_id": str(call_id), "output": text}
    if provider == "gemini":
        if not name:
            raise FormatError("صيغة Gemini تذكر اسم الأداة في النتيجة؛ مرّر `name=`.")
        response = {"error": reason} if failed else {"output": value}
        return {"functionResponse": {"id": str(call_id), "name": name, "response": response}}
    content = _text(reason) if failed else text
    if provider == "anthropic":
        block = {"type": "tool_result", "tool_use_id": str(call_id), "content": content}
        return {**block, "is_error": True} if failed else block
    result = {"resultType": "complete", "content": [{"type": "text", "text": content}]}
    structured = {"structuredContent": value} if not (failed or isinstance(value, str)) else {}
    return {"jsonrpc": "2.0", "id": call_id, "result": {**result, **structured, "isError": failed}}


def result_from(provider: str, result: dict[str, Any]) -> Message:
    """Read a provider's result. An error becomes the content `{"error": ...}`."""
    check_provider(provider)
    an_object(result)
    if provider == "chat":
        return _result(need(result, "tool_call_id"), _blocks_text(result.get("content")))
    if provider == "responses":
        return _result(need(result, "call_id"), _blocks_text(result.get("output")))
    if provider == "anthropic":
        text = _blocks_text(result.get("content"))
        return _result(
            need(result, "tool_use_id"), {"error": text} if result.get("is_error") else text
        )
    if provider == "gemini":
        inner = need(result, "functionResponse", "function_response")
        response = need(inner, "response")
        only_output = isinstance(response, dict) and list(response) == ["output"]
        return _result(need(inner, "id", "name"), response["output"] if only_output else response)
    if result.get("error") is not None:
        return _result(need(result, "id"), {"error": need(result["error"], "message")})
    inner = an_object(need(result, "result"))
    if inner.get("resultType", "complete") != "complete":
        raise FormatError("النتيجة غير مكتملة: يطلب الخادم مدخلات قبل أن يجيب.")
    content = _blocks_text(inner.get("content")) or inner.get("structuredContent", "")
    return _result(need(result, "id"), {"error": content} if inner.get("isError") else content)


def _call(call_id: Any, name: str, arguments: Any) -> dict[str, Any]:
    function = {"name": name, "arguments": "{}" if arguments is None else _text(arguments)}
    return {"id": str(call_id), "type": "function", "function": function}


def _result(call_id: Any, content: Any) -> Message:
    return {"role": "tool", "tool_call_id": str(call_id), "content": _text(content)}


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _value(text: str) -> Any:
    """An object or a list if the text is one, and otherwise the text."""
    try:
        value = parse_json(text)
    except ArgumentsError:
        return text
    return value if isinstance(value, dict | list) else text


def _blocks_text(content: Any) -> str:
    """A tool message holds only text, so an image or a file is named in its place."""
    if not isinstance(content, list):
        return "" if content is None else _text(content)
    return "\n".join(map(_block_text, content))


def _block_text(block: Any) -> str:
    kind, inner = need(block, "type"), an_object(block.get("resource", block))
    if "text" in inner:
        return str(inner["text"])
    return f"[{kind}: {inner['uri']}]" if "uri" in inner else f"[{kind}]"
