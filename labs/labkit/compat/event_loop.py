"""`asyncio.run` without stack switching.

Pyodide's loop belongs to the browser, so it is always running and can never be waited for.
Synchronous callers get a loop of their own, which runs to its end while the browser's stands still.
"""

import asyncio
import contextvars
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from labkit.compat.stand_ins import Unavailable, refusing

NEVER_WAKES = (
    "توقّف البرنامج: كل مهامّه تنتظر، ولم يبقَ ما يوقظها. "
    "ابحث عن `await` ينتظر حدثًا أو رسالة لا يرسلها أحد."
)
NO_SOCKETS = (
    "لا يسمح المتصفح بفتح اتصال شبكي مباشر (socket)، فلا تصل الشيفرة هنا إلى خادم أو خدمة خارجية. "
    "شغّلها على جهازك."
)
NO_PROCESSES = "لا يسمح المتصفح بتشغيل برنامج آخر (subprocess). شغّل هذه الشيفرة على جهازك."


@contextmanager
def outside_loop() -> Iterator[None]:
    """Hide the running loop from a synchronous block, as in a plain script or a new thread."""
    loop = asyncio._get_running_loop()
    task = asyncio.current_task() if loop else None
    if loop and task:
        asyncio._leave_task(loop, task)
    asyncio._set_running_loop(None)
    try:
        yield
    finally:
        asyncio._set_running_loop(loop)
        if loop and task:
            asyncio._enter_task(loop, task)


def as_in_thread(function: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
    """Call a function now, seeing what a new thread would: no loop and no context variables."""
    with outside_loop():
        return contextvars.Context().run(function, *arguments, **named)


def inside_own_loop() -> bool:
    return isinstance(asyncio._get_running_loop(), BlockingLoop)


def leaving_browser_loop(function: Callable[..., Any]) -> Callable[..., Any]:
    """Let a function start a loop. Within a loop that the program started it fails, as natively."""

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        if inside_own_loop():
            return function(*arguments, **named)
        with outside_loop():
            return function(*arguments, **named)

    return call


def run_in_executor(loop: Any, executor: Any, function: Any, *arguments: Any) -> Any:
    future = loop.create_future()

    def settle(outcome: Callable[[Any], None], value: Any) -> None:
        if not future.cancelled():
            outcome(value)

    # Settling a turn later lets a timeout that passed meanwhile fire first.
    try:
        loop.call_soon(settle, future.set_result, as_in_thread(function, *arguments))
    except Exception as error:
        loop.call_soon(settle, future.set_exception, error)
    return future


class TimersOnly:
    """Takes the selector's place: with no sockets or threads, only time can wake a task."""

    def select(self, timeout: float | None) -> list[Any]:
        if timeout is None:
            raise Unavailable(NEVER_WAKES)
        if timeout > 0:
            time.sleep(timeout)
        return []


class BlockingLoop(asyncio.BaseEventLoop):
    _selector = TimersOnly()

    run_until_complete = leaving_browser_loop(asyncio.BaseEventLoop.run_until_complete)
    run_forever = leaving_browser_loop(asyncio.BaseEventLoop.run_forever)
    run_in_executor = run_in_executor  # type: ignore[assignment]
    create_connection = create_server = refusing(NO_SOCKETS)
    subprocess_exec = subprocess_shell = refusing(NO_PROCESSES)

    def _process_events(self, events: list[Any]) -> None:
        """There are never any."""

    def _write_to_self(self) -> None:
        """No other thread can be waiting to be woken."""


def install() -> None:
    from pyodide.webloop import WebLoop, WebLoopPolicy

    # Pyodide's versions of these two switch stacks where the browser can, and fail elsewhere.
    time.sleep = time.sleep.__wrapped__  # type: ignore[attr-defined]
    asyncio.run = leaving_browser_loop(asyncio.runners.run)
    asyncio.Runner.run = leaving_browser_loop(asyncio.Runner.run)  # type: ignore[method-assign]
    asyncio.new_event_loop = asyncio.events.new_event_loop = BlockingLoop
    # `run_sync` methods ask for the thread's loop while none is running, and then wait for it.
    WebLoopPolicy.new_event_loop = lambda policy: BlockingLoop()
    WebLoop.run_until_complete = lambda loop, coroutine: asyncio.run(coroutine)
    WebLoop.run_in_executor = run_in_executor
    WebLoop.create_connection = WebLoop.create_server = refusing(NO_SOCKETS)
    WebLoop.subprocess_exec = WebLoop.subprocess_shell = refusing(NO_PROCESSES)
