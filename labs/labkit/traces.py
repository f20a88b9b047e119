"""The traces that the page draws under a run, and the approval buttons in them."""

import json
import os
from typing import Any

from labkit.conversations import Conversation, conversations
from labkit.runner import LabLimit, Result, observe
from labkit.trace_steps import steps_of
from toolcall.events import Event, listening

MAX_TRACES = 6
MAX_WAITING_TRACES = 20

_waiting: dict[str, Conversation] = {}


def draw_traces(events: list[Event]) -> Result:
    found = conversations(events)
    # Random, so that a button from before a restart cannot approve another run's call.
    views = [_view(os.urandom(8).hex(), conversation) for conversation in found[:MAX_TRACES]]
    return {"traces": views, "more_traces": len(found) - len(views)}


def decide(trace_id: str, call_id: str, approved: bool) -> Result:
    """Approve or refuse a waiting call, and let its loop go on."""
    conversation = _waiting.pop(trace_id, None)

    def resume() -> None:
        if conversation is None or conversation.loop is None:
            raise LabLimit("انتهى هذا التشغيل ولم يُنفَّذ الاستدعاء. شغّل الشيفرة من جديد.")
        queue = conversation.loop["approvals"]
        with listening() as events:
            (queue.approve if approved is True else queue.refuse)(call_id)
            conversation.loop["trace"].resume()
        conversations(events, earlier=conversation)

    result = observe(resume)
    return result | {"traces": [_view(trace_id, conversation)] if conversation else []}


def _view(trace_id: str, conversation: Conversation) -> dict[str, Any]:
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
    # Messages in a learner's own loop can hold any object.
    return dict(json.loads(json.dumps(view, default=str, skipkeys=True)))
