"""Reads messages that a learner's own code wrote, which may hold anything."""

import json

from toolcall.shapes import Message


def calls_in(message: Message) -> list[Message]:
    calls = message.get("tool_calls")
    return [call for call in calls if isinstance(call, dict)] if isinstance(calls, list) else []


def name_of(call: Message) -> str:
    return str(_function(call).get("name", ""))


def arguments_of(call: Message) -> str:
    return as_text(_function(call).get("arguments"))


def content_of(message: Message) -> str:
    return as_text(message.get("content"))


def is_system(message: Message) -> bool:
    return message.get("role") in ("system", "developer")


def as_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)


def parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _function(call: Message) -> Message:
    function = call.get("function")
    return function if isinstance(function, dict) else {}
