"""Notices test requests that were pasted into a description."""

from collections.abc import Iterable

from toolcall.model.text import words

# Nearly all of a request's words, in any order. Fewer than three prove nothing.
SHARE, LEAST_WORDS = 0.8, 3
# One example is a fair way to describe a tool.
EXAMPLES_ALLOWED = 1


def pasted(description: str, requests: Iterable[str]) -> list[str]:
    """The requests that a description repeats, if they are more than an example."""
    written = set(words(description))
    found = [request for request in requests if _repeats(set(words(request)), written)]
    return found if len(found) > EXAMPLES_ALLOWED else []


def _repeats(asked: set[str], written: set[str]) -> bool:
    return len(asked) >= LEAST_WORDS and len(asked & written) >= SHARE * len(asked)
