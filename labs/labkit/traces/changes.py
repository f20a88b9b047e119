"""What changed between two turns: the agent, or the history that it is sent."""

from collections import Counter
from typing import Any

from labkit.traces.reading import arguments_of, calls_in, content_of, is_system, name_of
from toolcall.events import Event
from toolcall.shapes import Message

HANDOFF_PREFIXES = ("transfer_to_", "transfer_back_to_", "handoff_to_")
MAX_ITEM_CHARACTERS = 200
_ROLES = {"user": "المستخدم", "assistant": "النموذج", "tool": "نتيجة"}


def identity(message: Message) -> tuple[str, ...]:
    """The same for a message before and after an SDK has rewritten its other fields."""
    if calls := calls_in(message):
        return ("calls", *(f"{call.get('id')} {name_of(call)}" for call in calls))
    return (str(message.get("role")), str(message.get("tool_call_id")), content_of(message))


def tool_names(turn: Event) -> list[str]:
    return [tool.get("function", tool).get("name", "") for tool in turn.get("tools", [])]


def instructions(messages: list[Message]) -> str:
    """The first system message only: a later one may be a summary."""
    return content_of(messages[0]) if messages and is_system(messages[0]) else ""


def handoff(before: Event, after: Event) -> str | None:
    """The name in the call that gave the conversation to another agent, if one did."""
    offered = tool_names(after)
    has_new_orders = instructions(before["messages"]) != instructions(after["messages"])
    for name in map(name_of, calls_in(before["reply"])):
        prefix = next((one for one in HANDOFF_PREFIXES if name.startswith(one)), "")
        signs = [bool(prefix), has_new_orders, name in tool_names(before) and name not in offered]
        if sum(signs) >= 2:
            return name.removeprefix(prefix)
    return None


def missing_from(kept: list[Message], messages: list[Message]) -> list[Message]:
    """Those of `messages` that `kept` lacks, apart from the opening instructions."""
    left = Counter(map(identity, kept))
    missing = []
    for message in reversed(messages[1:] if instructions(messages) else messages):
        left[identity(message)] -= 1
        if left[identity(message)] < 0:
            missing.append(message)
    return missing[::-1]


def trimmed(before: list[Message], after: list[Message]) -> list[dict[str, Any]]:
    """A line for each message that was dropped or rewritten, and for what took their place."""
    gone, added = missing_from(after, before), missing_from(before, after)
    results = [{one.get("tool_call_id") for one in side} - {None} for side in (gone, added)]
    rewritten = results[0] & results[1]
    items = [_item(one, "dropped") for one in gone if one.get("tool_call_id") not in rewritten]
    for one in added if gone else ():
        items.append(_item(one, "rewritten" if one.get("tool_call_id") in rewritten else "added"))
    return items


def _item(message: Message, state: str) -> dict[str, Any]:
    calls = " ".join(f"{name_of(call)}({arguments_of(call)})" for call in calls_in(message))
    text = calls or content_of(message)
    return {
        "state": state,
        "label": "استدعاء" if calls else _ROLES.get(str(message.get("role")), "النظام"),
        "text": text[:MAX_ITEM_CHARACTERS] + "…" * (len(text) > MAX_ITEM_CHARACTERS),
    }
