"""Reads messages into what the model needs: the request, the replies to it, the calls so far."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from toolcall.model.inputs.observations import Observation
from toolcall.model.inputs.wrappers import unwrap
from toolcall.model.language.arabizi import from_arabizi
from toolcall.shapes import Message

MAX_REQUEST_CHARS = 4000
QUESTION_OPENING = "أحتاج إلى معلومة"


@dataclass
class Exchange:
    """A call and its result."""

    name: str
    raw: str
    arguments: dict[str, Any] | None  # None if they were not a JSON object
    result: Observation | None = None


@dataclass
class Round:
    """A message of the user's, and all that followed it."""

    said: str = ""
    context: str = ""  # what an earlier task handed over
    turns: list[list[Exchange]] = field(default_factory=list)
    closing: str = ""  # the assistant's last words

    @property
    def calls(self) -> list[Exchange]:
        return [call for turn in self.turns for call in turn]


@dataclass
class Conversation:
    system: str = ""
    rounds: list[Round] = field(default_factory=lambda: [Round()])
    opening: int = 0  # the round of the request. Later ones answer our questions about it.
    call_ids: set[str] = field(default_factory=set)
    spoken: list[tuple[str, str]] = field(default_factory=list)  # each message's role and text

    @property
    def request(self) -> str:
        return self.rounds[self.opening].said

    @property
    def context(self) -> str:
        return self.rounds[self.opening].context

    @property
    def replies(self) -> list[str]:
        return [one.said for one in self.rounds[self.opening + 1 :]]

    @property
    def turns(self) -> list[list[Exchange]]:
        """The calls made since the request."""
        return [turn for one in self.rounds[self.opening :] for turn in one.turns]

    @property
    def past(self) -> list[Round]:
        return self.rounds[: self.opening]

    @property
    def earlier(self) -> list[Exchange]:
        return [call for one in self.past for call in one.calls]


def read_conversation(messages: Sequence[Message]) -> Conversation:
    """The last message of the user's is taken as the request, until it is found to be a reply."""
    if isinstance(messages, str | dict) or not all(isinstance(item, dict) for item in messages):
        raise TypeError('`messages` قائمة رسائل، مثل `[{"role": "user", "content": "..."}]`.')
    talk = Conversation()
    waiting: list[tuple[str, Exchange]] = []
    for message in messages:
        role, content = message.get("role"), _text_of(message.get("content"))
        talk.spoken.append((str(role), content))
        if role in ("system", "developer"):
            talk.system += content + "\n"
        elif role == "assistant":
            waiting = [_read_call(call) for call in message.get("tool_calls") or ()]
            talk.call_ids.update(call_id for call_id, _ in waiting)
            talk.rounds[-1].turns += [[exchange for _, exchange in waiting]] if waiting else []
            talk.rounds[-1].closing = "" if waiting else content.strip()[-MAX_REQUEST_CHARS:]
        elif role in ("tool", "function") and waiting:
            ids = [call_id for call_id, _ in waiting]
            given = message.get("tool_call_id")
            _, exchange = waiting.pop(ids.index(given) if given in ids else 0)
            flagged = message.get("is_error") or message.get("status") == "error"
            exchange.result = Observation(content, bool(flagged), exchange.arguments)
        elif role == "user":
            request, context = unwrap(content)
            if request or not talk.rounds[-1].said:  # not a framework's nudge between turns
                is_short = len(request) <= MAX_REQUEST_CHARS
                talk.rounds.append(Round(from_arabizi(request) if is_short else request, context))
    for earlier in talk.rounds[:-1]:
        earlier.said = earlier.said[:MAX_REQUEST_CHARS]
    talk.opening = len(talk.rounds) - 1
    return talk


def _read_call(call: Any) -> tuple[str, Exchange]:
    call = call if isinstance(call, dict) else {}
    function = call["function"] if isinstance(call.get("function"), dict) else call
    raw = _text_of(function.get("arguments", function.get("args")))
    arguments = None
    with suppress(ValueError, RecursionError):
        arguments = json.loads(raw.strip() or "{}")
    exchange = Exchange(
        str(function.get("name")), raw, arguments if isinstance(arguments, dict) else None
    )
    return str(call.get("id")), exchange


def _text_of(content: Any) -> str:
    """A message's text, the text of its parts, or a value that was left unencoded as JSON."""
    match content:
        case None | str():
            return content or ""
        case [{"type": str(), "text": str()} | {"type": "image_url" | "input_audio" | "file"}, *_]:
            return "\n".join(part["text"] for part in content if "text" in part)
    return json.dumps(content, ensure_ascii=False, default=str)
