"""What goes back to a client, and the record that a lesson or a check reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlencode

from toolcall.shapes import Definition, Message

MASK = "***"
_SECRET_WORDS = ("auth", "key", "token", "secret", "cookie")


@dataclass
class Reply:
    """Wait `delay` seconds, send the chunks, and if `cut`, drop the connection after them."""

    status: int
    headers: dict[str, str]
    chunks: list[bytes]
    delay: float = 0
    cut: bool = False


@dataclass
class Exchange:
    """One request as it was sent, with its key masked, and what became of it."""

    method: str
    path: str
    headers: dict[str, str]
    format: str
    # Parsed JSON, or None.
    body: Any = None
    status: int = 0
    reply_headers: dict[str, str] = field(default_factory=dict)
    # The whole reply, which a stream sends in pieces as `events`.
    reply: Any = None
    events: list[dict[str, Any]] = field(default_factory=list)
    fault: str | None = None
    # Arabic: why it was refused, what the fault was, or what the provider filled in.
    explanation: str | None = None
    # What the model was given, in the Chat Completions shape whatever the format.
    messages: list[Message] = field(default_factory=list)
    tools: list[Definition] = field(default_factory=list)
    # The name of the real model that answered, if one did.
    real_model: str | None = None


def masked_headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: _masked(name, value) for name, value in headers.items()}


def masked_target(target: str) -> str:
    """Gemini also takes its key in the address."""
    path, _, query = target.partition("?")
    pairs = [(name, _masked(name, value)) for name, value in parse_qsl(query)]
    return f"{path}?{urlencode(pairs, safe='*')}" if pairs else path


def _masked(name: str, value: str) -> str:
    if name == "idempotency-key" or not any(word in name.lower() for word in _SECRET_WORDS):
        return value
    return f"Bearer {MASK}" if value.startswith("Bearer ") else MASK
