"""A request as the argument readers see it: folded to search, exact to quote."""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from toolcall.model.language.text import LETTERS, SILENT, fold

Span = tuple[int, int]

_WORD = re.compile(r"\d+|[^\W\d_]+")
_PARTICLE = re.compile("[وف]?(?:[بك]?ال|لل)")
_ENDING = re.compile(r"(?<=...)(?:يات|ات|ون|ين|ان|تها|ته|تي|ها|هم|يه|ه|ي|ا|ing|ed|es|s|e)$")
EDGES = " \t\r\n.,،؛;:!?؟\"'«»“”‏‎"


def pattern(source: str) -> re.Pattern[str]:
    """Compile an expression, written with ordinary spelling, to search folded text."""
    return re.compile(SILENT.sub("", source).translate(LETTERS))


def any_of(listed: str) -> re.Pattern[str]:
    """An expression for any of some whole words, with or without an attached «و»."""
    return pattern(rf"(?<!\w)[وف]?(?:{listed})(?!\w)")


def word_set(listed: str) -> frozenset[str]:
    return frozenset(fold(listed).split())


@lru_cache(maxsize=8192)
def forms(word: str) -> tuple[str, ...]:
    """A folded word, then what it may be without attached particles and the article."""
    found = [word]
    if len(word) > 2 and word[0] in "وف":
        found.append(word[1:])
    for form in found[:]:
        if len(form) > 2 and form[0] in "بلك":
            found.append(form[1:])
        if form.startswith("لل"):
            found.append("ا" + form[1:])
    return (*found, *(form[2:] for form in found if form.startswith("ال") and len(form) > 3))


@lru_cache(maxsize=8192)
def cores_of(word: str) -> frozenset[str]:
    """Everything that may be the core of a folded word. Two words match if these overlap."""
    article = _PARTICLE.match(word)
    bare = [word[article.end() :]] if article and len(word) - article.end() > 1 else forms(word)
    cores = [word, *(form for form in bare if len(form) > 2 or article)]
    return frozenset([*cores, *(_ENDING.sub("", form) for form in cores)])


def split_words(text: str) -> list[str]:
    """The folded words of a sentence, or of a name in snake_case or camelCase."""
    return _WORD.findall(fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", text)))


class Word(NamedTuple):
    text: str
    start: int
    end: int


class Passage:
    """Positions refer to `folded`. A reader takes what it uses, so no value is used twice."""

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self.folded = fold(raw)
        self.words = [Word(found[0], *found.span()) for found in _WORD.finditer(self.folded)]
        self._starts = [word.start for word in self.words]
        kept = [at for at, letter in enumerate(raw) for _ in fold(letter)]
        self._origins = [*kept, len(raw)]
        self._taken: set[int] = set()

    def quote(self, start: int, end: int | None = None) -> str:
        """A stretch as the user wrote it."""
        last = len(self.folded) if end is None else end
        return self.raw[self._origins[start] : self._origins[last]]

    def take(self, start: int, end: int) -> str:
        self._taken.update(range(start, end))
        return self.quote(start, end)

    def is_free(self, start: int, end: int) -> bool:
        return self._taken.isdisjoint(range(start, end))

    def before(self, position: int, count: int) -> list[Word]:
        """The words before a position, nearest first."""
        index = bisect_left(self._starts, position)
        return self.words[max(index - count, 0) : index][::-1]

    def after(self, position: int, count: int) -> list[Word]:
        index = bisect_left(self._starts, position)
        return self.words[index : index + count]

    def search(self, expression: re.Pattern[str]) -> list[re.Match[str]]:
        """The matches that nobody has taken."""
        return [found for found in expression.finditer(self.folded) if self.is_free(*found.span())]


class Several(list[object]):
    """Many values for an argument that holds one, so the tool is called once for each."""


def one_or_several(values: list[object]) -> object:
    return Several(values) if len(values) > 1 else values[0] if values else None
