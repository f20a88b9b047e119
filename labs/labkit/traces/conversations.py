"""Sorts the events of a run into conversations, whoever's loop made them."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any

from labkit.traces.changes import identity
from toolcall.events import Event
from toolcall.shapes import Message

# How far back an event's conversation, or a conversation's story, is looked for.
NEAR = 20

_clock = count()


@dataclass
class Conversation:
    messages: list[Message] = field(default_factory=list)
    # The event behind each of the model's messages, by that message's place.
    turns: dict[int, Event] = field(default_factory=dict)
    validations: list[Event] = field(default_factory=list)
    # The closing event, if the loop was toolcall's own.
    loop: Event | None = None
    asked: int = 0
    # The provider's record of each request, if an SDK sent them.
    exchanges: list[Event] = field(default_factory=list)
    # When its first and last events came, as their `at`.
    began: int = 0
    ended: int = 0
    # The rest is set by `stories`. This one goes on from `earlier`, at the message `start`.
    earlier: "Conversation | None" = None
    start: int = 0
    # What wrote a summary for it.
    summaries: list["Conversation"] = field(default_factory=list)
    # The agents that ran inside it, by the turn's `at` and the call's id, or None for a plan.
    inner: dict[tuple[int, str | None], list["Conversation"]] = field(default_factory=dict)
    depth: int = 0

    def parts(self) -> list["Conversation"]:
        """The story that ends with this conversation."""
        parts = [self]
        while earlier := parts[-1].earlier:
            parts.append(earlier)
        return parts[::-1]

    def has_reply_in(self, messages: list[Message]) -> bool:
        reply = slice(self.asked, self.asked + 1)
        return [*map(identity, messages[reply])] == [*map(identity, self.messages[reply])]

    def is_continued_by(self, messages: list[Message]) -> bool:
        if self.exchanges and not self.turns:  # Every request failed, so only a retry goes on.
            return _gist(messages) == _gist(self.messages)
        if len(messages) <= self.asked:
            return False
        # A loop that has reported goes on only after an approval, within its own transcript.
        if self.loop and not any(m is messages[-1] for m in self.loop["trace"].messages[:-1]):
            return False
        return _gist(messages[: self.asked]) == _gist(self.messages[: self.asked])

    def add(self, event: Event) -> None:
        self.messages, self.ended = _transcript(event), event["at"]
        if event["kind"] == "model":
            self.asked = len(self.messages)
            self.turns[self.asked] = event
            self.messages.append(event["reply"])
        elif event["kind"] == "loop":
            self.loop = event
        elif event["kind"] == "http":
            self.exchanges.append(event)


def conversations(events: list[Event], earlier: Conversation | None = None) -> list[Conversation]:
    found = [earlier] if earlier else []
    answered: Conversation | None = None
    for event in ({**event, "at": next(_clock)} for event in events):
        if event["kind"] == "validation":
            if found:
                found[-1].validations.append(event)
            continue
        messages = _transcript(event)
        # The provider reports a request straight after the model's turn, if it came to one.
        if event["kind"] == "http" and answered and _is_answer_to(event, answered):
            answered.exchanges.append(event)
            answered = None
            continue
        owners = [c for c in reversed(found[-NEAR:]) if _owns(c, event, messages)]
        # An agent inside a tool may have been asked the very same question.
        owner = max(owners, key=lambda c: c.has_reply_in(messages), default=None)
        if owner is None:
            found.append(owner := Conversation(began=event["at"]))
        owner.add(event)
        answered = owner if event["kind"] == "model" else None
    return found


def _is_answer_to(request: Event, conversation: Conversation) -> bool:
    asked = conversation.messages[: conversation.asked]
    return bool(request["status"] < 400 and request["messages"] == asked)


def _owns(conversation: Conversation, event: Event, messages: list[Message]) -> bool:
    if conversation.loop and conversation.loop["trace"] is event.get("trace"):
        return True
    return conversation.is_continued_by(messages)


def _transcript(event: Event) -> list[Message]:
    messages = event["trace"].messages if event["kind"] == "loop" else event["messages"]
    return [message for message in messages if isinstance(message, dict)]


def _gist(messages: list[Message]) -> list[Any]:
    return [(message.get("role"), message.get("content") or "") for message in messages]
