"""A clock that jumps over waits, so that a lab about retries takes no time."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

MAX_WAITS = 10_000

_real_sleep = time.sleep
_real_now = time.monotonic
_clocks: list["Clock"] = []


class Clock:
    """`waits` holds the seconds of each sleep that was skipped."""

    def __init__(self) -> None:
        self.waits: list[float] = []
        self.skipped = 0.0
        self._owner: int | None = None
        self._backing_off: set[int] = set()

    def now(self) -> float:
        return _real_now() + self.skipped

    def advance(self, seconds: float) -> None:
        """Let time pass without a wait, as when a cache expires."""
        self.skipped += seconds

    def note(self, *, failed: bool) -> None:
        """After a failed request, its sender's sleeps are a backoff, until one succeeds."""
        (self._backing_off.add if failed else self._backing_off.discard)(_sender())

    @contextmanager
    def running(self, *, every_wait: bool = False) -> Iterator["Clock"]:
        """Skip backoffs, or every sleep of this thread. `time` shows them as having passed."""
        import asyncio

        self._owner = threading.get_ident() if every_wait else None
        with ExitStack() as undo:
            if not _clocks:
                undo.enter_context(replacing(time, "sleep", _sleep))
                for name in ("monotonic", "perf_counter", "time"):
                    undo.enter_context(replacing(time, name, _shifted(getattr(time, name))))
                for module in filter(None, (asyncio, sys.modules.get("anyio"))):
                    undo.enter_context(replacing(module, "sleep", _async_sleep(module.sleep)))
            _clocks.append(self)
            undo.callback(_clocks.remove, self)
            yield self

    def _skips(self, seconds: float) -> bool:
        mine = self._owner == threading.get_ident() or _sender() in self._backing_off
        if not (mine and 0 < seconds < float("inf")):
            return False
        if len(self.waits) < MAX_WAITS:
            self.waits.append(seconds)
        return True


@contextmanager
def skip_waits() -> Iterator[Clock]:
    """Skip every sleep in a block, whatever it waits for."""
    with Clock().running(every_wait=True) as clock:
        yield clock


@contextmanager
def replacing(owner: Any, name: str, value: Any) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


def _sender() -> int:
    import asyncio

    try:
        task = asyncio.current_task()
    except RuntimeError:
        task = None
    return id(task) if task else threading.get_ident()


def _skipper(seconds: float) -> Clock | None:
    return next((clock for clock in reversed(_clocks) if clock._skips(seconds)), None)


def _shifted(read: Callable[[], float]) -> Callable[[], float]:
    return lambda: read() + sum(clock.skipped for clock in _clocks)


def _sleep(seconds: float) -> None:
    if clock := _skipper(seconds):
        clock.advance(seconds)
    else:
        _real_sleep(seconds)


def _async_sleep(real: Any) -> Any:
    async def sleep(delay: float, *result: Any, **named: Any) -> Any:
        clock = _skipper(delay)
        if clock is None:
            return await real(delay, *result, **named)
        # Tasks that start to wait together finish together.
        end = clock.skipped + delay
        value = await real(0, *result, **named)
        clock.skipped = max(clock.skipped, end)
        return value

    return sleep
