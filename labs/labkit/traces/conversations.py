"""Sorts the events of a run into conversations, whoever's loop made them."""

from dataclasses import dataclass, field
from typing import Any

from toolcall.events import Event
from toolcall.shapes import Message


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
        self.messages = _transcript(event)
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
    for event in events:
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
        # Loops nest, when a tool is itself an agent, but never deeply.
        owner = next((c for c in reversed(found[-20:]) if _owns(c, event, messages)), None)
        if owner is None:
            found.append(owner := Conversation())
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
