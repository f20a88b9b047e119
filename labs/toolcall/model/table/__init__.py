"""The learned table: a meaning and a weight for each word, Arabic or English.

A meaning is 384 bits. Words that mean alike share most bits; unrelated words share half.
`words.txt` lists the folded words, and `rows.bin` has one row for each: a byte of weight, then
the bits. `classes.txt` names sets of words, and `weights.json` says what each signal of
`choosing` counts for. CREDITS.md names the sources.
"""

import json
from functools import cache
from importlib.resources import files

BITS = 384
ROW_BYTES = 1 + BITS // 8
WEIGHT_STEPS = 100
GLOSSARY = "glossary"  # The class of words whose meaning was given, not guessed by an encoder.


@cache
def vocabulary() -> dict[str, int]:
    """Each word's row number."""
    return {word: number for number, word in enumerate(_text("words.txt").split())}


def row(word: str) -> tuple[float, int]:
    """The weight and the meaning of a word in the vocabulary."""
    start = vocabulary()[word] * ROW_BYTES
    data = _rows()[start : start + ROW_BYTES]
    return data[0] / WEIGHT_STEPS, int.from_bytes(data[1:], "big")


@cache
def classes() -> dict[str, frozenset[str]]:
    """The glossary's words, and the verbs of each kind of action."""
    lines = (line.split() for line in _text("classes.txt").splitlines())
    return {name: frozenset(words) for name, *words in lines}


@cache
def weights() -> dict[str, float]:
    learned: dict[str, float] = json.loads(_text("weights.json"))
    return learned


def _text(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


@cache
def _rows() -> bytes:
    return files(__name__).joinpath("rows.bin").read_bytes()
