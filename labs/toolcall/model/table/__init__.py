"""The learned table: a meaning and a weight for each word, Arabic or English.

A meaning is 384 bits. Words that mean alike share most bits; unrelated words share half.
`words.txt` lists the folded words, and `rows.bin` has one row for each: a byte of weight, then
the bits. CREDITS.md names the sources.
"""

from functools import cache
from importlib.resources import files

BITS = 384
ROW_BYTES = 1 + BITS // 8
WEIGHT_STEPS = 100


@cache
def vocabulary() -> dict[str, int]:
    """Each word's row number."""
    words = files(__name__).joinpath("words.txt").read_text(encoding="utf-8").split()
    return {word: number for number, word in enumerate(words)}


def row(word: str) -> tuple[float, int]:
    """The weight and the meaning of a word in the vocabulary."""
    start = vocabulary()[word] * ROW_BYTES
    data = _rows()[start : start + ROW_BYTES]
    return data[0] / WEIGHT_STEPS, int.from_bytes(data[1:], "big")


@cache
def _rows() -> bytes:
    return files(__name__).joinpath("rows.bin").read_bytes()
