"""Text as the model reads it: one spelling for each word, however it was typed."""

import re
import unicodedata

_LETTERS = str.maketrans(
    "أإآٱىةؤئیک٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹",
    "اااايهوييك01234567890123456789",
)
# Vowel marks, the stretching stroke, and invisible direction marks.
_SILENT = re.compile("[\u064b-\u065f\u0670\u0640\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD = re.compile(r"[^\W\d_]+|\d+")


def fold(text: str) -> str:
    """Lower case, with no vowel marks, one form of alef, yeh and heh, and Western digits."""
    return _bare(text).lower().translate(_LETTERS)


def spellings(text: str) -> list[str]:
    """The words and numbers of a text as typed, less vowel marks. `getWeather` is two words."""
    return _WORD.findall(_CAMEL_HUMP.sub(" ", _bare(text)))


def words(text: str) -> list[str]:
    """The folded words and numbers of a text."""
    return [fold(word) for word in spellings(text)]


def _bare(text: str) -> str:
    return _SILENT.sub("", unicodedata.normalize("NFKC", text))
