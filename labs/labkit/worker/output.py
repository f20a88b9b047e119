"""Collects what learners' code prints, and streams it to the page."""

import io
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from labkit.worker.host import emit

MAX_CHARACTERS = 200_000
# Early lines go out at once, so that they show even if an endless loop follows them.
_EAGER_LINES = 200
_BATCH_SECONDS = 0.05


class OutputLimit(BaseException):
    """Not an Exception, so that a learner's `except Exception` cannot swallow it."""


class Printed:
    def __init__(self, streamed: bool) -> None:
        self._streamed = streamed
        self._parts: list[str] = []
        self._size = self._sent = self._batches = 0
        self._sent_at = 0.0

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def add(self, text: str) -> None:
        room = MAX_CHARACTERS - self._size
        if room > 0:
            self._parts.append(text[:room])
        self._size += len(text)
        if len(text) > room:
            raise OutputLimit
        eager = self._batches < _EAGER_LINES and "\n" in text
        if eager or time.monotonic() - self._sent_at > _BATCH_SECONDS:
            self.send()

    def send(self) -> None:
        if self._streamed and self._sent < len(self._parts):
            emit({"type": "output", "text": "".join(self._parts[self._sent :])})
            self._sent, self._sent_at = len(self._parts), time.monotonic()
            self._batches += 1


_captures: list[Printed] = []


class _Stream(io.TextIOBase):
    """One stream for every run, since loggers keep the first stream that they are given."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if _captures:
            _captures[-1].add(text)
        return len(text)

    def flush(self) -> None:
        if _captures:
            _captures[-1].send()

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
        printed.send()
