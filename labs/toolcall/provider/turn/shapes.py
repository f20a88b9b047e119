"""What every format is read into, and written from."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from toolcall.shapes import Definition, Message, Schema, ToolChoice

MODEL = "simulated"
# The same estimate as the page's context meter.
CHARACTERS_PER_TOKEN = 3

Stop = Literal["end", "calls", "length", "refusal", "sequence"]


class Block(NamedTuple):
    """A part of the prompt as a cache sees it. `lifetime` marks a breakpoint, in seconds."""

    text: str
    lifetime: int = 0


@dataclass
class Prompt:
    model: str
    messages: list[Message]
    tools: list[Definition]
    tool_choice: ToolChoice = "auto"
    parallel: bool = True
    # The tools that may be called, where the request narrows them.
    allowed: list[str] | None = None
    # The reply's schema. An empty one asks for any JSON object.
    schema: Schema | None = None
    max_tokens: int | None = None
    stops: list[str] = field(default_factory=list)
    thinks: bool = False
    stream: bool = False
    # Given only by a format whose cache needs breakpoints.
    blocks: list[Block] | None = None
    cache_key: str = ""
    # Arabic: what the provider changed in the request, without refusing it.
    note: str | None = None
    # The request in its own format, with any stored conversation joined to it.
    body: dict[str, Any] = field(default_factory=dict)


class Call(NamedTuple):
    key: str
    name: str
    arguments: str


@dataclass
class Usage:
    """`input` is the whole prompt. `output` includes `reasoning`."""

    input: int = 0
    cached: int = 0
    # Tokens written to the cache, by their lifetime.
    written: dict[int, int] = field(default_factory=dict)
    output: int = 0
    reasoning: int = 0


@dataclass
class Answer:
    key: str
    text: str
    calls: list[Call]
    reasoning: str
    stop: Stop
    sequence: str | None = None
    usage: Usage = field(default_factory=Usage)
    note: str | None = None
    real_model: str | None = None


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def digest(*values: Any) -> str:
    """Ids come from content, so that a sample prints the same ones wherever it runs."""
    return hashlib.sha256(as_json(values).encode(errors="replace")).hexdigest()[:24]


def tokens(text: str) -> int:
    return -(-len(text) // CHARACTERS_PER_TOKEN)
