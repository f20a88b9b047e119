"""AnyIO, on which the MCP SDK is built."""

import contextvars
from collections.abc import Callable
from typing import Any

from labkit.compat.event_loop import leaving_browser_loop, outside_loop


def patch_run(module: Any) -> None:
    module.run = leaving_browser_loop(module.run)


def patch_backend(module: Any) -> None:
    import sniffio

    backend = module.AsyncIOBackend

    async def run_sync(function: Callable[..., Any], arguments: Any, *_: Any, **__: Any) -> Any:
        await backend.checkpoint()
        context = contextvars.copy_context()
        context.run(sniffio.current_async_library_cvar.set, None)
        with outside_loop():
            return context.run(function, *arguments)

    backend.run_sync_in_worker_thread = staticmethod(run_sync)
