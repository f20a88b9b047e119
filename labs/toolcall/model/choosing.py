"""Which tool fits a request, judged from the definitions alone."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from toolcall.model.text import words
from toolcall.shapes import Definition

THRESHOLD = 0.04


@dataclass(frozen=True)
class Score:
    name: str
    score: float
    words: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Choice:
    name: str | None
    scores: list[Score]
    threshold: float


def _grams(text: str) -> set[str]:
    padded = [f" {word} " for word in words(text)]
    return {w[i : i + n] for w in padded for n in (3, 4) for i in range(len(w) - n + 1)}


def similarity(a: str, b: str) -> float:
    """How alike two short texts are, from 0 to 1."""
    x, y = _grams(a), _grams(b)
    return len(x & y) / math.sqrt(len(x) * len(y)) if x and y else 0.0


def rank(request: str, definitions: Sequence[Definition]) -> list[Score]:
    """Every tool's score, best first."""
    functions = [definition.get("function", definition) for definition in definitions]
    texts = [_grams(f"{f['name']} {f.get('description', '')}") for f in functions]
    counts = Counter(gram for text in texts for gram in text)
    size = math.sqrt(len(_grams(request)) or 1)
    scores = []
    for function, text in zip(functions, texts, strict=True):
        norm = size * math.sqrt(len(text) or 1)
        parts = [
            (word, math.fsum(counts[gram] ** -0.5 for gram in _grams(word) & text) / norm)
            for word in dict.fromkeys(words(request))
        ]
        found = tuple(sorted((p for p in parts if p[1]), key=lambda part: -part[1]))
        scores.append(Score(function["name"], sum(part for _, part in found), found))
    return sorted(scores, key=lambda score: -score.score)


def choose(request: str, definitions: Sequence[Definition]) -> Choice:
    """The best tool, or none when no score reaches the threshold."""
    scores = rank(request, definitions)
    fits = bool(scores) and scores[0].score >= THRESHOLD
    return Choice(scores[0].name if fits else None, scores, THRESHOLD)
