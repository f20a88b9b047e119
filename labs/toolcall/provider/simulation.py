"""Says which provider answers the SDK clients that a block of code creates."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from toolcall.provider.clock import replacing
from toolcall.provider.core import Provider, is_for_provider
from toolcall.provider.transport import send
from toolcall.shapes import Model

# The SDKs refuse to start without a key, and the Agents SDK would upload its traces.
KEYS = {
    "OPENAI_API_KEY": "simulated",
    "ANTHROPIC_API_KEY": "simulated",
    "GEMINI_API_KEY": "simulated",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
}

_providers = [Provider()]


def current() -> Provider:
    """The provider of the innermost `simulate` block, or else the standing one."""
    return _providers[-1]


@contextmanager
def simulate(
    model: Model | None = None, faults: Iterable[str] = (), *, every_wait: bool = False
) -> Iterator[Provider]:
    """Inside this block a new provider answers every SDK client, whenever it was created.

    Sleeps after a failed request are skipped, or with `every_wait`, all sleeps.
    """
    provider = Provider(model, faults)
    with ExitStack() as undo:
        for name in KEYS.keys() - os.environ.keys():
            os.environ[name] = KEYS[name]
            undo.callback(os.environ.pop, name, None)
        # In the page there is no network to take requests from: its transports ask `current`.
        if len(_providers) == 1 and sys.platform != "emscripten":
            for name in filter(find_spec, ("httpx2", "httpx")):
                undo.enter_context(_intercepting(import_module(name)))
        undo.enter_context(provider.clock.running(every_wait=every_wait))
        _providers.append(provider)
        undo.callback(_providers.remove, provider)
        yield provider


@contextmanager
def _intercepting(library: Any) -> Iterator[None]:
    blocking, waiting = library.HTTPTransport, library.AsyncHTTPTransport
    onward, onward_async = blocking.handle_request, waiting.handle_async_request

    def is_ours(request: Any) -> bool:
        return is_for_provider(request.url.host, request.url.path, request.headers)

    def handle(transport: Any, request: Any) -> Any:
        if is_ours(request):
            return send(current(), request, request.read())
        return onward(transport, request)

    async def handle_async(transport: Any, request: Any) -> Any:
        if is_ours(request):
            return send(current(), request, await request.aread())
        return await onward_async(transport, request)

    with (
        replacing(blocking, "handle_request", handle),
        replacing(waiting, "handle_async_request", handle_async),
    ):
        yield
