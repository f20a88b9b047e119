"""Folds the ways one Arabic word gets written, so that a search finds them all."""

import re

from toolcall.shapes.spelling import fold

_ARTICLE = re.compile(r"^(?:[وف]?[بك]?ال|[وف]?لل)(?=..)")
_ENDING = re.compile(r"(?<=...)(?:ات|ها|يه|ه|ي)$")


def words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def stem(word: str) -> str:
    """Strip the article and a common ending from a folded word."""
    return _ENDING.sub("", _ARTICLE.sub("", word))


def possible_stems(word: str) -> set[str]:
    """Every reading of a folded word: its first letter may be an attached particle."""
    if len(word) > 3 and word[0] in "وفبل" and not _ARTICLE.match(word):
        return {stem(word), stem(word[1:])}
    return {stem(word)}
