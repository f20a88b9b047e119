"""Reads messages into what the model needs: the request, the replies to it, the calls so far."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from toolcall.model.inputs.observations import Observation
from toolcall.model.inputs.wrappers import unwrap
from toolcall.model.language.meanings import QUESTIONS, is_command
from toolcall.model.language.reading import split_words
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
class Conversation:
    system: str = ""
    request: str = ""
    context: str = ""  # what an earlier task handed over
    replies: list[str] = field(default_factory=list)  # the user's answers to our questions
    turns: list[list[Exchange]] = field(default_factory=list)  # since the request
    earlier: list[Exchange] = field(default_factory=list)  # before it
    call_ids: set[str] = field(default_factory=set)
    spoken: list[tuple[str, str]] = field(default_factory=list)  # each message's role and text


def read_conversation(messages: Sequence[Message]) -> Conversation:
    if isinstance(messages, str | dict) or not all(isinstance(item, dict) for item in messages):
        raise TypeError('`messages` قائمة رسائل، مثل `[{"role": "user", "content": "..."}]`.')
    talk = Conversation()
    waiting: list[tuple[str, Exchange]] = []
    asked = False
    for message in messages:
        role, content = message.get("role"), _text_of(message.get("content"))
        talk.spoken.append((str(role), content))
        if role in ("system", "developer"):
            talk.system += content + "\n"
        elif role == "assistant":
            waiting = [_read_call(call) for call in message.get("tool_calls") or ()]
            talk.call_ids.update(call_id for call_id, _ in waiting)
            talk.turns += [[exchange for _, exchange in waiting]] if waiting else []
            asked = not waiting and (QUESTION_OPENING in content or content.endswith(("؟", "?")))
        elif role in ("tool", "function") and waiting:
            ids = [call_id for call_id, _ in waiting]
            given = message.get("tool_call_id")
            _, exchange = waiting.pop(ids.index(given) if given in ids else 0)
            flagged = message.get("is_error") or message.get("status") == "error"
            exchange.result = Observation(content, bool(flagged))
        elif role == "user":
            _read_user(talk, content, asked)
    return talk


def _read_user(talk: Conversation, content: str, asked: bool) -> None:
    request, context = unwrap(content)
    if not request and talk.request:
        return  # a framework's nudge between turns
    opening = split_words(request[:200])
    is_new = len(opening) > 2 and (is_command(opening[0]) or opening[0] in QUESTIONS)
    if asked and talk.request and not is_new:
        talk.replies.append(request)
        return
    talk.earlier += [exchange for turn in talk.turns for exchange in turn]
    talk.request, talk.context = request, context
    talk.replies, talk.turns = [], []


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
