"""The traces that the page draws under a run, and the approval buttons in them."""

import json
import os
from collections.abc import Iterator
from typing import Any

from labkit.limits import LabLimit
from labkit.traces.changes import tool_names
from labkit.traces.conversations import Conversation, conversations
from labkit.traces.steps import steps_of
from labkit.traces.stories import stories
from toolcall.events import Event, listening

MAX_TRACES = 6
MAX_WAITING_TRACES = 20

_waiting: dict[str, Conversation] = {}


def draw_traces(events: list[Event]) -> dict[str, Any]:
    found = stories(conversations(events))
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
    turn = next(iter(conversation.parts()[0].turns.values()), {})
    view = {
        "id": trace_id,
        # A model that reports nothing is a script of the learner's or of a check's.
        "model": turn.get("model", "نموذج مكتوب في الشيفرة"),
        "simulated": turn.get("simulated", True),
        "tools": tool_names(turn),
        "stop": stop,
        "steps": steps_of(conversation),
    }
    if sent := sorted(_exchanges_in(conversation), key=lambda event: event["at"]):
        from labkit.traces.exchanges import exchanges_of  # It comes with the provider's download.

        view |= exchanges_of(sent)
    # Messages in a learner's own loop can hold any object.
    return dict(json.loads(json.dumps(view, default=str, skipkeys=True)))


def _exchanges_in(story: Conversation) -> Iterator[Event]:
    for part in story.parts():
        yield from part.exchanges
        for inner in [part.summaries, *part.inner.values()]:
            for one in inner:
                yield from _exchanges_in(one)
