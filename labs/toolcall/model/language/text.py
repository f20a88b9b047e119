"""Text as the model reads it: words, each in one spelling."""

import re
import unicodedata

from toolcall.shapes.spelling import LETTERS, SILENT, fold

__all__ = ["LETTERS", "SILENT", "fold", "spellings", "words"]

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD = re.compile(r"[^\W\d_]+|\d+")


def spellings(text: str) -> list[str]:
    """The words and numbers of a text as typed, less vowel marks. `getWeather` is two words."""
    bare = SILENT.sub("", unicodedata.normalize("NFKC", text))
    return _WORD.findall(_CAMEL_HUMP.sub(" ", bare))


def words(text: str) -> list[str]:
    """The folded words and numbers of a text."""
    return [fold(word) for word in spellings(text)]
