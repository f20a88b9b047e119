"""Figures written as text: a flow or a cycle of cards, or messages between a few parties."""

import re
from dataclasses import dataclass

from istidaa.errors import CourseError

TONES = ("plain", "model", "tool", "call", "observation", "good", "warn", "bad")


@dataclass(frozen=True)
class Card:
    tone: str
    title: str
    text: str


@dataclass(frozen=True)
class Flow:
    caption: str
    cards: list[Card]
    is_cycle: bool = False


@dataclass(frozen=True)
class Arrow:
    tone: str
    sender: str
    receiver: str
    text: str


@dataclass(frozen=True)
class Sequence:
    caption: str
    arrows: list[Arrow]

    @property
    def parties(self) -> list[str]:
        return list(dict.fromkeys(p for a in self.arrows for p in (a.sender, a.receiver)))


def parse_flow(caption: str, body: str) -> Flow:
    return Flow(caption, [Card(*row) for row in _rows(body, "tone | title | text")])


def parse_cycle(caption: str, body: str) -> Flow:
    cards = parse_flow(caption, body).cards
    if len(cards) not in (4, 5):
        raise CourseError("a cycle has four cards, and may have a fifth that says how it ends.")
    return Flow(caption, cards, is_cycle=True)


def parse_sequence(caption: str, body: str) -> Sequence:
    figure = Sequence(caption, [Arrow(*row) for row in _rows(body, "tone | from | to | text")])
    if not 2 <= len(figure.parties) <= 4:
        raise CourseError("a sequence needs two to four parties, so that it fits a phone.")
    return figure


def _rows(body: str, shape: str) -> list[list[str]]:
    width = shape.count("|") + 1
    lines = filter(str.strip, body.splitlines())
    rows = [re.split(r"\s*\|\s*", line.strip(), maxsplit=width - 1) for line in lines]
    if not rows or any(len(row) != width or row[0] not in TONES for row in rows):
        raise CourseError(f"write each line as `{shape}`. The tones are {', '.join(TONES)}.")
    return rows
