"""Collects what learners' code prints, and streams it to the page."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from labkit.worker.host import emit_output

MAX_CHARACTERS = 200_000


class OutputLimit(BaseException):
    """Not an Exception, so that a learner's `except Exception` cannot swallow it."""


class Printed:
    def __init__(self, streamed: bool) -> None:
        self._streamed = streamed
        self._parts: list[str] = []
        self.size = 0

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def add(self, text: str) -> None:
        kept = text[: MAX_CHARACTERS - self.size]
        if kept:
            self._parts.append(kept)
            self.size += len(kept)
        # At once, since nothing can send it later if an endless loop follows.
        if kept and self._streamed:
            emit_output(kept)
        if len(kept) < len(text):
            raise OutputLimit


_captures: list[Printed] = []


def printed_so_far() -> int:
    """How many characters the current run has printed."""
    return _captures[-1].size if _captures else 0


class _Stream(io.TextIOBase):
    """One stream for every run, since loggers keep the first stream that they are given."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if _captures:
            _captures[-1].add(text)
        return len(text)

    def close(self) -> None:
        """Stays open: the next run needs it."""


_STREAM = _Stream()


@contextmanager
def capturing(*, streamed: bool = True) -> Iterator[Printed]:
    printed = Printed(streamed)
    _captures.append(printed)
    try:
        with redirect_stdout(_STREAM), redirect_stderr(_STREAM):
            yield printed
    finally:
        _captures.pop()
