"""Work meant for another thread runs at once, in the only thread there is."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from labkit.compat.event_loop import as_in_thread


class FinishedFuture(Future[Any]):
    """Work cannot be interrupted here, but a caller with a timeout still learns it was too slow."""

    seconds_to_wait = 0.0

    def result(self, timeout: float | None = None) -> Any:
        if timeout is not None and timeout < self.seconds_to_wait:
            self.seconds_to_wait -= timeout
            raise TimeoutError
        self.seconds_to_wait = 0.0
        return super().result()


def run_now(function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
    future = FinishedFuture()
    started = time.monotonic()
    try:
        future.set_result(as_in_thread(function, *arguments, **named))
    except Exception as error:
        future.set_exception(error)
    future.seconds_to_wait = time.monotonic() - started
    return future


class InlineThread:
    """For a library's thread that does one job and ends."""

    def __init__(self, target: Callable[..., Any], args: Any = (), **options: Any) -> None:
        self._target, self._arguments = target, args

    def start(self) -> None:
        run_now(self._target, *self._arguments)

    def join(self, timeout: float | None = None) -> None:
        """It ended within `start`."""

    def is_alive(self) -> bool:
        return False


def patch_executor(module: Any) -> None:
    module.ThreadPoolExecutor.submit = staticmethod(run_now)
