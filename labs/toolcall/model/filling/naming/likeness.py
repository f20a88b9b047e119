"""How alike an Arabic word and an English one are, by meaning or, for a loan word, by sound."""

import re
from collections.abc import Sequence
from functools import lru_cache

from toolcall.model.language.reading import forms
from toolcall.model.language.terms import Term, cosines, term

_LATIN = {"sh": "$", "ch": "$", "kh": "K", "gh": "k", "th": "t", "dh": "d", "ph": "f", "x": "ks"}
_LATIN_SOUNDS = str.maketrans("pvcqgjz", "bfkkkks", "aeiouy'")
_ARABIC_SOUNDS = str.maketrans("بتثطجقكغخدذضظرزسصشفلمنهح", "btttkkkkKddddrsss$flmnhh", "اعءي")


def nearness(word: str, others: Sequence[Term]) -> float:
    """The cosine to the nearest of some words."""
    read = term(_without_on(word))
    return (
        max(cosines(read.meaning, [one.meaning for one in others]), default=0) if read.weight else 0
    )


def shared_sounds(word: str, latin: str) -> int:
    """The number of consonants of `latin` if the Arabic word has just the same ones, else 0."""
    if word.isascii() or not latin.isascii():
        return 0
    wanted = _latin_sounds(latin)
    spellings = (re.sub("(?:ه|ات)$", "", form) for form in forms(_without_on(word)))
    heard = (form[:1].replace("و", "w") + form[1:].replace("و", "") for form in spellings)
    return len(wanted) * any(form.translate(_ARABIC_SOUNDS) == wanted for form in heard)


def _without_on(word: str) -> str:
    return re.sub("^[عه](?=ال...)", "", word)


@lru_cache(maxsize=2048)
def _latin_sounds(word: str) -> str:
    word = re.sub("c(?=[eiy])", "s", re.sub("(?<=a)h$|(?<=.)w", "", word))
    word = re.sub("|".join(_LATIN), lambda found: _LATIN[found[0]], word)
    return re.sub(r"(.)\1", r"\1", word.replace("ck", "k")).translate(_LATIN_SOUNDS)
