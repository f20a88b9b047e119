"""Spots a pattern that can take exponential time, without running it on a long text.

A repeated group is dangerous when the same text can be shared among its rounds in more than one
way, as in `(a+)+`. This finds the common cases; the page's time limit catches the rest.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any

from toolcall.shapes.patterns import UnsupportedPatternError, compile_pattern

MANY = 10
LONGEST_SAMPLE = 8
LETTERS = [chr(point) for point in (*b"a0 A_-.,/:@", *range(33, 127), ord("س"), 10)]
REPEATS = ("MAX_REPEAT", "MIN_REPEAT")


@lru_cache(maxsize=1024)
def can_run_away(pattern: str) -> bool:
    try:
        return any(map(_is_ambiguous, _repeated(_parser.parse(compile_pattern(pattern).pattern))))
    except (re.error, RecursionError, UnsupportedPatternError):
        return False


def _inner(kind: str, value: Any) -> list[Any]:
    if kind == "BRANCH":
        return list(value[1])
    return [value[-1]] if kind in (*REPEATS, "SUBPATTERN", "ASSERT", "ASSERT_NOT") else []


def _repeated(parsed: Any) -> Iterator[Any]:
    """The body of each long repeat, innermost first."""
    for kind, value in parsed:
        for body in _inner(str(kind), value):
            yield from _repeated(body)
            if str(kind) in REPEATS and value[1] >= MANY:
                yield body


def _is_ambiguous(body: Any) -> bool:
    if len(body) == 1 and not _inner(str(body[0][0]), body[0][1]):
        return False
    one_round = _compiler.compile(body)
    samples = [one for one in _samples(body) if one and one_round.fullmatch(one)]
    doubled = any(one_round.fullmatch(sample * 2) for sample in samples)
    return doubled or _has_twin_branches(body)


def _has_twin_branches(parsed: Any) -> bool:
    for kind, value in parsed:
        bodies = _inner(str(kind), value)
        if str(kind) == "BRANCH" and len(bodies) <= MANY:
            compiled = [_compiler.compile(body) for body in bodies]
            samples = (sample for body in bodies for sample in _samples(body))
            if any(sum(bool(one.fullmatch(text)) for one in compiled) > 1 for text in samples):
                return True
        elif any(map(_has_twin_branches, bodies)):
            return True
    return False


def _samples(parsed: Any) -> list[str]:
    """A few short texts that the parsed pattern matches."""
    texts = [""]
    for node in parsed:
        kind, value = str(node[0]), node[1]
        options = [text for body in _inner(kind, value) for text in _samples(body)]
        if kind in REPEATS:
            least = min(value[0], LONGEST_SAMPLE + 1)
            options = [text * times for text in options for times in (least, least or 1)]
        elif kind == "LITERAL":
            options = [chr(value)]
        elif kind in ("IN", "ANY", "NOT_LITERAL"):
            one = _compiler.compile(_parser.SubPattern(parsed.state, [node]))
            options = [next(filter(one.fullmatch, LETTERS), "")]
        elif kind not in ("BRANCH", "SUBPATTERN"):
            options = [""]
        joined = (text + option for text in texts for option in options)
        texts = [text for text in dict.fromkeys(joined) if len(text) <= LONGEST_SAMPLE][:MANY]
    return texts
