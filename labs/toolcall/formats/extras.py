"""What a provider adds to a reply and wants back unchanged: reasoning, and signatures."""

from typing import Any, TypedDict

from toolcall.shapes import Message


class Extras(TypedDict):
    message: dict[str, Any]
    calls: dict[str, dict[str, Any]]  # by the call's id


def extras_of(reply: Message) -> Extras | None:
    """The fields that a framework would drop when it rebuilds the message."""
    message = _without(reply, "role", "content", "tool_calls")
    calls = {
        call["id"]: added
        for call in reply.get("tool_calls") or []
        if (added := _without(call, "id", "type", "function"))
    }
    return Extras(message=message, calls=calls) if message or calls else None


def with_extras(message: Message, extras: Extras | None) -> Message:
    if extras is None:
        return message
    restored = {**message, **extras["message"]}
    if calls := message.get("tool_calls"):
        restored["tool_calls"] = [call | extras["calls"].get(call["id"], {}) for call in calls]
    return restored


def _without(fields: dict[str, Any], *known: str) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if key not in known}
