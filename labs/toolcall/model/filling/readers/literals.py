"""Values that show their kind by their shape: addresses, paths, codes, quotations."""

import re

from toolcall.model.filling.readers.clock import find_times
from toolcall.model.filling.readers.units import find_measures, measure_end
from toolcall.model.language.reading import Passage, Span, pattern

_STOP = r"\s<>\"'`«»“”،؛؟"
SHAPES = {
    "email": re.compile(r"(?<![a-z\d.+_-])[a-z\d][a-z\d.+_-]{0,63}@[a-z\d-]+(?:\.[a-z\d-]+)+"),
    "url": re.compile(
        rf"(?:(?<![a-z])[a-z]{{2,8}}://|www\.)[^{_STOP}]*[^{_STOP}.,;:!?)\]}}]|"
        r"(?<![a-z\d@./_-])(?:[a-z\d-]{1,63}\.){1,4}(?:com|org|net|io|edu|gov|example|test)"
        rf"(?![\w@])(?:/[^{_STOP}]*[^{_STOP}.,;:!?)\]}}])?"
    ),
    "path": re.compile(
        r"(?:(?<![\w./\\:~-])|(?<= و)(?=[a-z]))(?!و[a-z])(?:"
        r"(?:[a-z]:)?[\w./\\~-]{0,200}\.[a-z][a-z\d]{0,4}(?![\w/])|"
        r"(?:~|\.{1,2})?/[\w./-]*[\w/]|[a-z][\w.-]{0,80}/(?:[\w./-]*[\w/])?)"
    ),
    "phone": re.compile(r"(?<![\w+])(?:\+\d|0\d)[\d -]{5,15}\d(?!\d)"),
}
REPOSITORY = re.compile(r"(?<![\w/.])[a-z][a-z\d-]*/[a-z\d_.-]*[a-z\d](?![\w/])")
CODE = re.compile(r"(?<![a-z\d_/-])(?=[a-z_/-]{0,20}\d)[a-z\d]+(?:[_/-][a-z\d]+)*")
QUOTED = re.compile(r"«([^«»]+)»|“([^“”]+)”|\"([^\"]+)\"|`([^`]+)`|(?<![a-z])'([^']+)'(?![a-z])")
SQL = pattern(
    r"(?<![a-z])(?:select\s(?=[^;]{0,400}?\bfrom\b|[\d*(])|with\s+(?:recursive\s+)?\w+(?:\(\w+\))?\s+as\s*\(|"
    r"insert\s+into\s|update\s+\w+\s+set\s|delete\s+from\s|(?:drop|create|alter)\s+table\s|"
    r"pragma\s|attach\s+database\s)(?:'[^']*'|\"\w+\"|(?!\s+(?:ثم|then|و\w+|من|على|في)\s)[^`»”\"?\n]|\n(?=\s*[a-z]))*"
)


def find_shape(text: Passage, role: str) -> list[Span]:
    """Where the addresses of one kind stand. Kinds are tried in order, so none is read twice."""
    others: set[int] = set()
    for kind, expression in SHAPES.items():
        spans = [found.span() for found in text.search(expression)]
        spans = [span for span in spans if others.isdisjoint(range(*span))]
        if kind == role:
            return spans
        others.update(at for span in spans for at in range(*span))
    return []


def values_in(raw: str, role: str) -> list[str]:
    text = Passage(raw)
    return list(dict.fromkeys(text.quote(*span) for span in find_shape(text, role)))


def quotations(text: Passage) -> list[Span]:
    """What stands between quotation marks."""
    return [found.span(found.lastindex or 0) for found in text.search(QUOTED)]


def protected(text: Passage) -> set[int]:
    """Positions inside which a request is never cut."""
    brackets = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}|\([^()]*\)")
    expressions = [*SHAPES.values(), QUOTED, SQL, brackets]
    spans = [found.span() for each in expressions for found in each.finditer(text.folded)]
    spans += [(n.start, measure_end(n, text)) for n in find_measures(text, {"second"})]
    spans += [(time.start, time.end) for time in find_times(text)]
    return {at for start, end in spans for at in range(start + 1, end)}
