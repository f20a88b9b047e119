"""The words of a text that carry meaning, and how near two of them are."""

import hashlib
import math
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import NamedTuple

from toolcall.model import table
from toolcall.model.language.stems import respellings, root, stem, without_article
from toolcall.model.language.text import fold, spellings

UNKNOWN_WEIGHT = 0.3
RELATIVE_SHARE = 0.5  # An unknown word borrows the meaning of one with its root, but may be a name.
LONGEST_WORD = 40
# Nearness up to the first figure is chance; from the second it is the same meaning.
CHANCE, SAME = 0.2, 0.85

# The cosine of two meanings, by the number of bits in which they differ. Rounded, because the
# last digit of `cos` differs between platforms.
_COSINES = [round(math.cos(math.pi * bits / table.BITS), 6) for bits in range(table.BITS + 1)]


class Term(NamedTuple):
    word: str  # as it was typed
    stem: str
    weight: float
    meaning: int
    grams: frozenset[str]
    root: str = ""
    actions: frozenset[str] = frozenset()  # "read", "remove" and so on, if it names an action
    is_known: bool = False


class Bag(NamedTuple):
    """Terms, with what is needed of them for every comparison."""

    terms: list[Term]
    meanings: list[int]
    weights: list[float]
    grams: frozenset[str]
    weight: float
    length: float


def weighed(words: list[Term]) -> Bag:
    weights = [word.weight for word in words]
    grams = frozenset(gram for word in words for gram in word.grams)
    meanings = [word.meaning for word in words]
    return Bag(words, meanings, weights, grams, math.fsum(weights), _length(words))


def terms(text: str, limit: int) -> list[Term]:
    """The first `limit` different words of a text, less numbers and function words."""
    found: dict[str, Term] = {}
    for word in phrases(spellings(text)):
        if 1 < len(word) <= LONGEST_WORD and not word.isdigit() and (read := term(word)).weight:
            found.setdefault(read.stem, read)
            if len(found) == limit:
                break
    return list(found.values())


def phrases(words: list[str]) -> Iterator[str]:
    """The words, with each pair that has a meaning of its own kept together: كلمة المرور."""
    place = 0
    while place < len(words):
        pair = " ".join(words[place : place + 2])
        is_phrase = " " in pair and _key(pair) in table.vocabulary()
        yield pair if is_phrase else words[place]
        place += 2 if is_phrase else 1


@lru_cache(maxsize=20_000)
def _key(pair: str) -> str:
    first, _, second = fold(pair).partition(" ")
    forms = (
        without_article(first),
        first,
        first[1:] if first.startswith(("و", "ب", "ل")) else first,
    )
    keys = [f"{form}_{without_article(second)}" for form in forms]
    return next((key for key in keys if key in table.vocabulary()), keys[0])


@lru_cache(maxsize=20_000)
def term(word: str) -> Term:
    folded = _key(word) if " " in word else fold(word)
    bare = without_article(folded)
    grams = frozenset(f" {bare} "[start : start + 3] for start in range(len(bare)))
    if known := _listed_form(folded):
        classes = {name for name, members in table.classes().items() if known in members}
        actions = frozenset(classes - {table.GLOSSARY})
        return Term(word, known, *table.row(known), grams, root(known), actions, is_known=True)
    if relative := _by_root().get(root(bare)):
        weight, meaning = table.row(max(relative, key=lambda form: _likeness(bare, form)))
        return Term(word, bare, weight * RELATIVE_SHARE, meaning, grams, root(bare))
    # Arbitrary bits: an unknown word is near itself and nothing else.
    digest = hashlib.shake_128(bare.encode()).digest(table.BITS // 8)
    return Term(word, bare, UNKNOWN_WEIGHT, int.from_bytes(digest, "big"), grams, root(bare))


def _listed_form(word: str) -> str | None:
    glossary = table.classes()[table.GLOSSARY]
    if found := stem(word, table.vocabulary(), glossary):
        return found
    return next(filter(None, (stem(other, glossary) for other in respellings(word))), None)


@cache
def _by_root() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in sorted(table.classes()[table.GLOSSARY]):
        if "_" not in word and (strong := root(word)):
            found.setdefault(strong, []).append(word)
    return found


def _likeness(word: str, other: str) -> float:
    return SequenceMatcher(None, word, other).ratio()


def cosines(meaning: int, meanings: Iterable[int]) -> list[float]:
    return [_COSINES[(meaning ^ other).bit_count()] for other in meanings]


def match(cosine: float) -> float:
    """A cosine as evidence: 0 for chance, 1 for the same meaning."""
    if cosine <= CHANCE:
        return 0.0
    return 1.0 if cosine >= SAME else (cosine - CHANCE) / (SAME - CHANCE)


def best_match(word: Term, others: Sequence[Term]) -> float:
    meaning = word.meaning
    fewest = min([(meaning ^ other.meaning).bit_count() for other in others], default=table.BITS)
    return match(_COSINES[fewest])


def spelling_match(word: Term, grams: frozenset[str]) -> float:
    """Evidence from letters alone: none until half of the word's letter triples are found."""
    return max(0.0, 2 * len(word.grams & grams) / len(word.grams) - 1)


def _length(words: Sequence[Term]) -> float:
    """The length of the weighted sum of the words' meanings."""
    products = (
        word.weight * other.weight * _COSINES[(word.meaning ^ other.meaning).bit_count()]
        for index, word in enumerate(words)
        for other in words[:index]
    )
    own = math.fsum(word.weight * word.weight for word in words)
    return math.sqrt(max(own + 2 * math.fsum(products), own / 4))
