"""The traces that the page draws under a run, and the approval buttons in them."""

import json
import os
from typing import Any

from labkit.limits import LabLimit
from labkit.traces.conversations import Conversation, conversations
from labkit.traces.steps import steps_of
from toolcall.events import Event, listening

MAX_TRACES = 6
MAX_WAITING_TRACES = 20

_waiting: dict[str, Conversation] = {}


def draw_traces(events: list[Event]) -> dict[str, Any]:
    found = conversations(events)
    # Random, so that a button from before a restart cannot approve another run's call.
    views = [view_of(os.urandom(8).hex(), conversation) for conversation in found[:MAX_TRACES]]
    return {"traces": views, "more_traces": len(found) - len(views)}


def take_waiting(trace_id: str) -> Conversation | None:
    return _waiting.pop(trace_id, None)


def resume(conversation: Conversation | None, call_id: str, approved: bool) -> None:
    if conversation is None or conversation.loop is None:
        raise LabLimit("انتهى هذا التشغيل ولم يُنفَّذ الاستدعاء. شغّل الشيفرة من جديد.")
    queue = conversation.loop["approvals"]
    with listening() as events:
        (queue.approve if approved is True else queue.refuse)(call_id)
        conversation.loop["trace"].resume()
    conversations(events, earlier=conversation)


def view_of(trace_id: str, conversation: Conversation) -> dict[str, Any]:
    stop = conversation.loop["trace"].stop if conversation.loop else None
    if stop == "pending":
        _waiting[trace_id] = conversation
        if len(_waiting) > MAX_WAITING_TRACES:
            del _waiting[next(iter(_waiting))]
    turn = next(iter(conversation.turns.values()), {})
    view = {
        "id": trace_id,
        # A model that reports nothing is a script of the learner's or of a check's.
        "model": turn.get("model", "نموذج مكتوب في الشيفرة"),
        "simulated": turn.get("simulated", True),
        "tools": [tool.get("function", tool).get("name", "") for tool in turn.get("tools", [])],
        "stop": stop,
        "steps": steps_of(conversation),
    }
    if conversation.exchanges:
        from labkit.traces.exchanges import exchanges_of  # It comes with the provider's download.

        view |= exchanges_of(conversation.exchanges)
    # Messages in a learner's own loop can hold any object.
    return dict(json.loads(json.dumps(view, default=str, skipkeys=True)))
