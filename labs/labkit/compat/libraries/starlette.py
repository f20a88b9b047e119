"""Starlette's test client, which keeps the application's loop in a thread."""

import asyncio
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from labkit.compat.event_loop import BlockingLoop, outside_loop


class Portal:
    """AnyIO's `BlockingPortal` without its thread: the loop runs whenever a caller waits for it."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return self.start_task_soon(function, *arguments).result()

    def start_task_soon(self, function: Callable[..., Any], *arguments: Any) -> "Started":
        async def run() -> Any:
            value = function(*arguments)
            return await value if inspect.isawaitable(value) else value

        return Started(self._loop.create_task(run()))

    def start_task(self, function: Callable[..., Any]) -> tuple["Started", Any]:
        ready = self._loop.create_future()
        status = SimpleNamespace(started=lambda value=None: ready.set_result(value))
        started = self.start_task_soon(lambda: function(task_status=status))
        either = {ready, started.task}
        self.call(lambda: asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED))
        return started, ready.result() if ready.done() else started.result()


class Started:
    """The part of `concurrent.futures.Future` that the test client uses."""

    def __init__(self, task: asyncio.Task[Any]) -> None:
        self.task = task
        self.done = task.done

    def exception(self) -> BaseException | None:
        if not self.task.done():
            with outside_loop():
                self.task.get_loop().run_until_complete(asyncio.wait([self.task]))
        return self.task.exception()

    def result(self) -> Any:
        self.exception()
        return self.task.result()


@contextmanager
def start_portal(**backend: Any) -> Iterator[Portal]:
    runner = asyncio.Runner(loop_factory=BlockingLoop)
    try:
        yield Portal(runner.get_loop())
    finally:
        with outside_loop():
            runner.close()


def patch_test_client(module: Any) -> None:
    module.anyio.from_thread.start_blocking_portal = start_portal
    module.wait_futures = lambda futures: [future.exception() for future in futures]
