"""Which tool fits a request, judged from the definitions alone.

A tool's score is a weighted sum of signals. Each belongs to a word of the request, so the words
explain the score in full.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from toolcall.model import table
from toolcall.model.choosing.cues import question_word, request_terms
from toolcall.model.choosing.profiles import Profile, Redirect, profiles
from toolcall.model.choosing.signals import LEAST_REQUEST, Evidence, Signal, evidence
from toolcall.model.language.arabizi import from_arabizi
from toolcall.model.language.moods import mood
from toolcall.model.language.terms import Bag, Term, best_match, spelling_match, terms, weighed
from toolcall.model.language.text import fold
from toolcall.shapes import Definition

THRESHOLD = 0.34  # The learned weights are scaled so that "no call" scores this.
CLEARLY = 0.2  # how much nearer an exclusion than the purpose a word must be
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
    return choice_among(rank(request, definitions))


def rank(request: str, definitions: Sequence[Definition]) -> list[Score]:
    """Every tool's score, best first. Tools that tie keep their order."""
    request, tools = from_arabizi(request), profiles(list(definitions))
    found = weigh(request, weighed(request_terms(request, tools)), tools)
    scores = [score_of(tool.name, one.signals) for tool, one in zip(tools, found, strict=True)]
    return choice_among(with_search_as_last_resort(request, tools, scores)).scores


@lru_cache(maxsize=4_096)
def similarity(a: str, b: str) -> float:
    """How alike two short texts are in meaning, in either language: from 0 to 1."""
    first, second = terms(a, SHORT_TEXT_WORDS), terms(b, SHORT_TEXT_WORDS)
    if not first or not second:
        return float(bool(a.strip()) and fold(a).split() == fold(b).split())
    return round((_covered(first, second) + _covered(second, first)) / 2, 4)


def weigh(request: str, words: Bag, tools: list[Profile]) -> list[Evidence]:
    """The evidence for each tool, after exclusions have moved theirs."""
    if not words.terms:
        return [Evidence([], [], []) for _ in tools]
    found = [evidence(words, mood(request), tool) for tool in tools]
    for place, signal in _exclusions(words.terms, tools):
        found[place].signals.append(signal)
    return found


def score_of(name: str, signals: Iterable[Signal]) -> Score:
    weights = table.weights()
    return _score(name, ((word, weights.get(kind, 0.0) * size) for word, kind, size in signals))


def choice_among(scores: Iterable[Score]) -> Choice:
    ranked = sorted(scores, key=lambda score: -score.score)
    fits = bool(ranked) and ranked[0].score >= THRESHOLD
    return Choice(ranked[0].name if fits else None, ranked, THRESHOLD)


def with_search_as_last_resort(
    request: str, tools: list[Profile], scores: list[Score]
) -> Iterator[Score]:
    """A question or a search that nothing else fits can go to a tool that searches the web."""
    is_open = all(score.score < THRESHOLD for score in scores)
    for tool, score in zip(tools, scores, strict=True):
        if is_open and tool.searches_everything and (asking := question_word(request)):
            lift = THRESHOLD + max(score.score, 0.0) / 10 - score.score + 0.001
            yield _score(score.name, [*score.words, (asking, lift)])
        else:
            yield score


def _covered(words: list[Term], others: list[Term]) -> float:
    found = math.fsum(
        word.weight
        * max(best_match(word, others), *(spelling_match(word, other.grams) for other in others))
        for word in words
    )
    return found / _weight(words)


def _weight(words: Sequence[Term]) -> float:
    return math.fsum(word.weight for word in words)


def _exclusions(words: list[Term], tools: list[Profile]) -> Iterator[tuple[int, Signal]]:
    """Move score from a tool that says "not for this" to the tool that it points to."""
    total = max(_weight(words), LEAST_REQUEST)
    places = {fold(tool.name): place for place, tool in enumerate(tools)}
    for place, tool in enumerate(tools):
        for redirect in tool.redirects:
            # Only what sets the topic apart counts: "orders" is on both sides of
            # "Tracks orders. Not for cancelling orders."
            excess = {
                word: best_match(word, redirect.topic) - best_match(word, tool.purpose.terms)
                for word in words
            }
            moved = {
                w.word: w.weight * size / total for w, size in excess.items() if size > CLEARLY
            }
            if not moved:
                continue
            targets = [places[name] for name in redirect.named] or _described(redirect, tools, tool)
            for word, amount in moved.items():
                yield place, Signal(word, "exclusion", -amount)
                yield from ((target, Signal(word, "exclusion", amount)) for target in targets)


def _described(redirect: Redirect, tools: list[Profile], source: Profile) -> list[int]:
    """The tool meant by "use the refunds tool instead", if one clearly is."""
    if not redirect.described:
        return []
    pointer = weighed(redirect.described)
    found = (
        evidence(pointer, mood(""), tool).signals if tool is not source else [] for tool in tools
    )
    fits = [score_of("", signals).score for signals in found]
    return [fits.index(max(fits))] if max(fits) >= THRESHOLD else []


def _score(name: str, parts: Iterable[tuple[str, float]]) -> Score:
    by_word: dict[str, float] = defaultdict(float)
    for word, part in parts:
        by_word[word] += part
    rounded = [(word, round(part, 4)) for word, part in by_word.items()]
    words = sorted((pair for pair in rounded if pair[1]), key=lambda pair: -pair[1])
    return Score(name, round(math.fsum(part for _, part in words), 4), tuple(words))
