"""The same request in each of the four formats, and a way to send it."""

import json

from toolcall.formats import definition_to
from toolcall.provider import Provider

FORMATS = ("chat", "responses", "anthropic", "gemini")
PATHS = {
    "chat": "/v1/chat/completions",
    "responses": "/v1/responses",
    "anthropic": "/v1/messages",
    "gemini": "/v1beta/models/gemini-3-flash:generateContent",
}
CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
THINKING = {
    "chat": {"reasoning_effort": "low"},
    "responses": {"reasoning": {"effort": "low", "summary": "auto"}},
    "anthropic": {"thinking": {"type": "enabled", "budget_tokens": 1024}},
    "gemini": {"generationConfig": {"thinkingConfig": {"includeThoughts": True}}},
}


def definition(name="get_weather", parameters=CITY, description="يعيد حالة الطقس في مدينة."):
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function}


def request(kind, text="ما الطقس في دبي؟", tools=None, **more):
    tools = [definition_to(kind, one) for one in tools or [definition()]]
    if kind == "gemini":
        contents = [{"role": "user", "parts": [{"text": text}]}]
        return {"contents": contents, "tools": [{"functionDeclarations": tools}], **more}
    body = {"model": "any", "tools": tools, history_key(kind): [{"role": "user", "content": text}]}
    return {**body, **({"max_tokens": 2000} if kind == "anthropic" else {}), **more}


def history_key(kind):
    return {"responses": "input", "gemini": "contents"}.get(kind, "messages")


def send(provider, kind, body, *, stream=False, headers=None):
    """The record of the exchange."""
    path = PATHS[kind]
    if stream and kind == "gemini":
        path = path.replace(":generate", ":streamGenerate") + "?alt=sse"
    elif stream:
        body = {**body, "stream": True}
    provider.handle("POST", path, headers or {}, json.dumps(body).encode())
    return provider.requests[-1]


def answered(kind, body, reply):
    """The request that follows a reply with one call."""
    if kind == "chat":
        message = reply["choices"][0]["message"]
        key = message["tool_calls"][0]["id"]
        added = [message, {"role": "tool", "tool_call_id": key, "content": "مشمس"}]
    elif kind == "responses":
        key = reply["output"][-1]["call_id"]
        added = [
            *reply["output"],
            {"type": "function_call_output", "call_id": key, "output": "مشمس"},
        ]
    elif kind == "anthropic":
        result = {
            "type": "tool_result",
            "tool_use_id": reply["content"][-1]["id"],
            "content": "مشمس",
        }
        added = [{"role": "assistant", "content": reply["content"]}]
        added.append({"role": "user", "content": [result]})
    else:
        result = {"functionResponse": {"name": "get_weather", "response": {"output": "مشمس"}}}
        added = [reply["candidates"][0]["content"], {"role": "user", "parts": [result]}]
    return json.loads(json.dumps({**body, history_key(kind): body[history_key(kind)] + added}))


def second_turn(kind, **more):
    provider, body = Provider(), request(kind, **more)
    return provider, answered(kind, body, send(provider, kind, body).reply)
