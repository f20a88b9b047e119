"""Server-sent events, and where an ordered fault cuts them."""

from typing import Any, NamedTuple

from toolcall.provider.turn.shapes import as_json

PIECE_CHARACTERS = 8
MAX_PIECES = 400


class Event(NamedTuple):
    data: Any
    name: str | None = None
    # Which text or call this is a piece of, if it is one.
    piece_of: int | None = None

    def text(self) -> str:
        name = f"event: {self.name}\n" if self.name else ""
        return f"{name}data: {self.data if isinstance(self.data, str) else as_json(self.data)}\n\n"


def pieces(text: str) -> list[str]:
    """At least two where it can, so that code which reads only one piece shows its fault."""
    size = max(min(PIECE_CHARACTERS, len(text) // 2), len(text) // MAX_PIECES, 1)
    return [text[at : at + size] for at in range(0, len(text), size)]


def cut_short(events: list[Event]) -> list[Event]:
    """Up to the middle of the last text or call."""
    last = next((event.piece_of for event in reversed(events) if event.piece_of is not None), None)
    places = [at for at, event in enumerate(events) if event.piece_of == last]
    return events[: places[len(places) // 2]]
