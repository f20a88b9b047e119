"""Lets a page watch models and loops at work. With no listener, nothing happens."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

Event = dict[str, Any]

_logs: list[list[Event]] = []


def emit(kind: str, **data: Any) -> None:
    """Report an event to the innermost listener. Lists are copied, since loops append to them."""
    if _logs:
        copied = {key: list(item) if isinstance(item, list) else item for key, item in data.items()}
        _logs[-1].append({"kind": kind, **copied})


@contextmanager
def listening() -> Iterator[list[Event]]:
    """Collect the events of a block."""
    _logs.append([])
    try:
        yield _logs[-1]
    finally:
        _logs.pop()
