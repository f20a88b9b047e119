"""What the checker reads, and what it says about it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Level = Literal["error", "warning", "tip"]

MAX_TOOLS = 1000
MAX_NOTES = 30


class Finding(NamedTuple):
    """An error makes the definition invalid. A warning is legal, and probably a mistake."""

    level: Level
    topic: Literal["schema", "description", "name", "source"]
    message: str
    fix: str = ""


@dataclass
class GivenTool:
    """One tool as it was pasted, before any repair."""

    name: str
    description: str
    schema: Any
    format: str
    strict: bool = False
    original: dict[str, Any] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    # A stand-in with the signature of a pasted function, and none of its code.
    stand_in: Callable[..., Any] | None = None
    has_unread_text: bool = False  # A description is missing only because it needs a run.


class Reading(NamedTuple):
    tools: list[GivenTool]
    notes: list[str]  # On the text as a whole.
    unread: list[str]  # Each says what may be a tool, and why it was not checked.


class UnreadableError(ValueError):
    """Text in which no tool can be found. The message is Arabic."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def check_count(tools: int) -> None:
    if tools > MAX_TOOLS:
        raise UnreadableError(f"عدد الأدوات {tools}، والحد {MAX_TOOLS} في المرة الواحدة.")


def shortened(lines: list[str]) -> list[str]:
    lines = list(dict.fromkeys(lines))
    more = [f"وغير ذلك، والعدد الكلي {len(lines)}."] if len(lines) > MAX_NOTES else []
    return lines[:MAX_NOTES] + more
