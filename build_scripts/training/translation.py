"""The likeliest English translations of frequent Arabic words, by two multilingual encoders."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from wordfreq import top_n_list

from toolcall.model.language.text import fold
from training.teachers import LABSE, MULTILINGUAL, Matrix, cached, encode, unit

ENGLISH_WORDS, ARABIC_WORDS = 24_000, 60_000
TRANSLATIONS = 8
LABSE_SHARE = 0.6


class Translations(NamedTuple):
    words: list[str]  # Arabic, the commonest first
    best: NDArray[np.intp]  # for each, places in `english_words()`
    scores: Matrix  # and how well each of those fits


def english_words() -> list[str]:
    return [word for word in top_n_list("en", ENGLISH_WORDS) if re.fullmatch("[a-z]{2,}", word)]


def arabic_words() -> list[str]:
    """Frequent words, less those that only join a particle or a pronoun to a commoner one."""
    seen: set[str] = set()
    kept = []
    for word in top_n_list("ar", ARABIC_WORDS):
        folded = fold(word)
        bare = re.sub("^(?:و?بال|و?لل|[وفك]ال|و)|(?:ها|هم|كم|نا|هما)$", "", folded)
        is_joined = len(bare) > 3 and bare != folded and not seen.isdisjoint([bare, "ال" + bare])
        if re.fullmatch("[ء-ي]{2,}", word) and folded not in seen and not is_joined:
            kept.append(word)
        seen.add(folded)
    return kept


def translations() -> Translations:
    return cached(f"translations-{ENGLISH_WORDS}-{ARABIC_WORDS}-{LABSE_SHARE}", _translate)


def _translate() -> Translations:
    words = arabic_words()
    source, target = _both_encoders(words), _both_encoders(english_words())
    # Some English words are near everything; they are marked down by how near.
    crowding = np.partition(target @ source[::12].T, -5)[:, -5:].mean(1)
    best, scores = [], []
    for batch in np.array_split(source, len(source) // 2_000):
        fits = batch @ target.T - (crowding - crowding.mean()) / 3
        best.append(np.argpartition(fits, -TRANSLATIONS)[:, -TRANSLATIONS:])
        scores.append(np.take_along_axis(fits, best[-1], 1))
    return Translations(words, np.concatenate(best), np.concatenate(scores))


def _both_encoders(words: list[str]) -> Matrix:
    """Vectors whose dot product is the weighted mean of the two encoders' cosines."""
    halves = []
    for model, share in ((LABSE, LABSE_SHARE), (MULTILINGUAL, 1 - LABSE_SHARE)):
        vectors = encode(model, words)
        halves.append(np.float32(share**0.5) * unit(vectors - vectors.mean(0)))
    joined: Matrix = np.hstack(halves)
    return joined
