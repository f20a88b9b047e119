"""The Agents SDK hands a request to another agent with a call, whose result is no answer."""

from collections.abc import Sequence

from toolcall.shapes import Definition, Message

PREFIX = "transfer_to_"


def without_handoffs(messages: Sequence[Message], tools: list[Definition]) -> list[Message]:
    """The conversation as the agent that took over should read it."""
    offered = {tool["function"]["name"] for tool in tools}
    kept, handoffs = [], set()
    for message in messages:
        calls = message.get("tool_calls", ())
        names = {call["function"]["name"] for call in calls}
        if names and names.isdisjoint(offered) and all(name.startswith(PREFIX) for name in names):
            handoffs |= {call["id"] for call in calls}
        elif message.get("tool_call_id") not in handoffs:
            kept.append(message)
    return kept
