"""Which tool fits a request, judged from the definitions alone.

A tool's score is a sum over the words of the request, so the words explain it in full.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from toolcall.model.choosing.cues import question_word, request_terms
from toolcall.model.choosing.profiles import Profile, Redirect, profiles
from toolcall.model.language.terms import (
    Bag,
    Term,
    best_match,
    cosines,
    match,
    spelling_match,
    terms,
    weighed,
)
from toolcall.model.language.text import fold
from toolcall.shapes import Definition

THRESHOLD = 0.34

# How a request fits a text: three kinds of evidence, and how much each counts.
TOPIC = 0.28  # the request as a whole is near the text as a whole
REQUEST_COVERED = 0.28  # each word of the request is found in the text
TEXT_COVERED = 0.62  # each word of the text is found in the request, so padding costs

# What else counts, beside the description.
NAME, NAME_ALONE = 0.3, 0.6
DETAIL = 0.5  # a word found only among the parameters
EXCLUSION = 1.2  # a word found in "do not use this for ..."
CLEARLY = 0.2  # how much nearer the exclusion than the purpose that word must be

# A request or text that weighs less than this says too little to be sure of.
LEAST_REQUEST, LEAST_TEXT = 1.0, 1.1
THOROUGH_TEXT = 4.0  # Past this weight, more words cost less: thorough is not padded.
LONG_REQUEST, CAUTION = 3.0, 0.3  # More words meet a text by chance, so each proves less.
SHORT_TEXT_WORDS = 30


@dataclass(frozen=True)
class Score:
    name: str
    score: float
    words: tuple[tuple[str, float], ...]  # (word of the request, its part of the score)


@dataclass(frozen=True)
class Choice:
    name: str | None
    scores: list[Score]
    threshold: float


def choose(request: str, definitions: Sequence[Definition]) -> Choice:
    """The best tool, or none when no score reaches the threshold."""
    scores = rank(request, definitions)
    fits = bool(scores) and scores[0].score >= THRESHOLD
    return Choice(scores[0].name if fits else None, scores, THRESHOLD)


def rank(request: str, definitions: Sequence[Definition]) -> list[Score]:
    """Every tool's score, best first. Tools that tie keep their order."""
    words, tools = request_terms(request), profiles(list(definitions))
    asked = weighed(words)
    parts = [_evidence(asked, tool) for tool in tools]
    _follow_exclusions(words, tools, parts)
    scores = [
        _score(tool.name, zip((word.word for word in words), part, strict=True))
        for tool, part in zip(tools, parts, strict=True)
    ]
    if words and all(score.score < THRESHOLD for score in scores):
        scores = list(_with_search_as_last_resort(request, tools, scores))
    return sorted(scores, key=lambda score: -score.score)


@lru_cache(maxsize=4_096)
def similarity(a: str, b: str) -> float:
    """How alike two short texts are in meaning, in either language: from 0 to 1."""
    first, second = terms(a, SHORT_TEXT_WORDS), terms(b, SHORT_TEXT_WORDS)
    if not first or not second:
        return float(bool(a.strip()) and fold(a).split() == fold(b).split())
    return round((_covered(first, second) + _covered(second, first)) / 2, 4)


def _covered(words: list[Term], others: list[Term]) -> float:
    found = math.fsum(
        word.weight
        * max(best_match(word, others), *(spelling_match(word, other.grams) for other in others))
        for word in words
    )
    return found / _weight(words)


def _weight(words: Sequence[Term]) -> float:
    return math.fsum(word.weight for word in words)


def _evidence(request: Bag, tool: Profile) -> list[float]:
    """What each word of the request adds to one tool's score."""
    described, found = _fit(request, tool.purpose)
    named, _ = _fit(request, tool.title)
    # A name must speak for a tool that has no description.
    name_share = NAME if tool.purpose.terms else NAME_ALONE
    caution = round(min(max(request.weight, LEAST_REQUEST), LONG_REQUEST) ** CAUTION, 6)
    parts = []
    for place, word in enumerate(request.terms):
        detail = max(0.0, best_match(word, tool.details) - found[place])
        detail *= DETAIL * word.weight / max(request.weight, LEAST_REQUEST)
        parts.append((described[place] + name_share * named[place] + detail) / caution)
    return parts


def _fit(request: Bag, text: Bag) -> tuple[list[float], list[float]]:
    """For each word of a request: its part in the fit with a text, and its best match there."""
    if not request.terms or not text.terms:
        return [0.0] * len(request.terms), [0.0] * len(request.terms)
    nearness = [cosines(meaning, text.meanings) for meaning in request.meanings]
    topic = TOPIC / (max(request.length, LEAST_REQUEST) * max(text.length, LEAST_TEXT))
    covered = REQUEST_COVERED / max(request.weight, LEAST_REQUEST)
    parts, found = [], []
    for word, row in zip(request.terms, nearness, strict=True):
        found.append(max(match(max(row)), spelling_match(word, text.grams)))
        overall = math.fsum(map(mul, row, text.weights))
        parts.append(word.weight * (topic * overall + covered * found[-1]))
    to_cover = min(text.weight, math.sqrt(text.weight * THOROUGH_TEXT))
    share = TEXT_COVERED / max(to_cover, LEAST_TEXT)
    for weight, column in zip(text.weights, zip(*nearness, strict=True), strict=True):
        nearest = max(column)
        parts[column.index(nearest)] += share * weight * match(nearest)
    return parts, found


def _follow_exclusions(words: list[Term], tools: list[Profile], parts: list[list[float]]) -> None:
    """Move score from a tool that says "not for this" to the tool that it points to."""
    total = max(_weight(words), LEAST_REQUEST)
    places = {fold(tool.name): place for place, tool in enumerate(tools)}
    for place, tool in enumerate(tools):
        for redirect in tool.redirects:
            # Only what sets the topic apart counts: "orders" is on both sides of
            # "Tracks orders. Not for cancelling orders."
            excess = [
                max(0.0, best_match(word, redirect.topic) - best_match(word, tool.purpose.terms))
                for word in words
            ]
            moved = [
                EXCLUSION * word.weight * amount / total if amount > CLEARLY else 0.0
                for word, amount in zip(words, excess, strict=True)
            ]
            if not any(moved):
                continue
            targets = [places[name] for name in redirect.named] or _described(redirect, tools, tool)
            for index, amount in enumerate(moved):
                parts[place][index] -= amount
                for target in targets:
                    parts[target][index] += amount


def _described(redirect: Redirect, tools: list[Profile], source: Profile) -> list[int]:
    """The tool meant by "use the refunds tool instead", if one clearly is."""
    pointer = weighed(redirect.described)
    fits = [math.fsum(_evidence(pointer, tool)) * (tool is not source) for tool in tools]
    return [fits.index(max(fits))] if max(fits) >= THRESHOLD else []


def _with_search_as_last_resort(
    request: str, tools: list[Profile], scores: list[Score]
) -> Iterator[Score]:
    """A question or a search that nothing else fits can go to a tool that searches the web."""
    asking = question_word(request)
    for tool, score in zip(tools, scores, strict=True):
        if asking and tool.searches_everything:
            lift = THRESHOLD + max(score.score, 0.0) / 10 - score.score + 0.001
            yield _score(score.name, [*score.words, (asking, lift)])
        else:
            yield score


def _score(name: str, parts: Iterable[tuple[str, float]]) -> Score:
    by_word: dict[str, float] = defaultdict(float)
    for word, part in parts:
        by_word[word] += part
    rounded = [(word, round(part, 4)) for word, part in by_word.items()]
    words = sorted((pair for pair in rounded if pair[1]), key=lambda pair: -pair[1])
    return Score(name, round(math.fsum(part for _, part in words), 4), tuple(words))
