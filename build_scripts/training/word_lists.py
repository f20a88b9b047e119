"""Reads the word lists in `text/`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from toolcall.model import table
from toolcall.model.language.text import fold

TEXT = Path(__file__).parent / "text"
GLOSSARIES = ("actions.txt", "things.txt", "subjects.txt", "services.txt", "everyday.txt")
AMENDMENTS = "amendments.txt"


class Entry(NamedTuple):
    english: list[str]
    arabic: list[str]  # folded
    action: str  # the heading that it stands under, if any


def lines(name: str) -> Iterator[str]:
    for line in (TEXT / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line


def listed_words(name: str) -> list[str]:
    return [fold(word) for line in lines(name) for word in line.split()]


def entries(*names: str) -> Iterator[Entry]:
    for name in names:
        action = ""
        for line in lines(name):
            if line.startswith("["):
                action = line.strip("[]")
            else:
                english, arabic = line.split("=")
                yield Entry(english.split(), fold(arabic).split(), action)


def glossary_words() -> set[str]:
    return {word for entry in entries(*GLOSSARIES) for word in entry.arabic}


def classes() -> dict[str, set[str]]:
    """The Arabic words whose meaning was given, and the words of each kind of action."""
    amended = {word for entry in entries(AMENDMENTS) for word in entry.arabic}
    found = {table.GLOSSARY: glossary_words() | amended}
    for english, arabic, action in entries("actions.txt", AMENDMENTS):
        if action:
            found.setdefault(action, set()).update([english[0], *arabic])
    return found
