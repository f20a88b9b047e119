"""What third-party libraries need in order to run in Pyodide. See docs/dev/compat.md."""

import asyncio
import os
import sys

from labkit.compat import catalog, event_loop, importing, platform, provider, telemetry
from labkit.compat.event_loop import outside_loop
from labkit.compat.stand_ins import Unavailable

__all__ = ["Unavailable", "install", "install_natively", "outside_loop", "reset"]


def install() -> None:
    """Prepare the browser's Python. No library is touched until something imports it."""
    os.environ.update(telemetry.SWITCHES | provider.KEYS)
    event_loop.install()
    platform.install()
    importing.install(catalog.PATCHES | catalog.LAB_PATCHES, importing.BrowserFinder)


def install_natively(served: str | None = None) -> None:
    """For the native gate: only what makes a program a lab, and nothing that a browser lacks."""
    from labkit.compat.libraries import httpx

    httpx.served = served
    os.environ.update(telemetry.SWITCHES | provider.KEYS)
    if served:
        os.environ["no_proxy"] = "*"
    importing.install(catalog.NATIVE_PATCHES | catalog.LAB_PATCHES, importing.PatchFinder)


def reset() -> None:
    """Forget what the previous run left in the libraries' global state. Works natively too."""
    importing.forget_stand_ins()
    provider.reset()
    if sys.platform == "emscripten":
        asyncio.set_event_loop(None)
    if logging := sys.modules.get("logging"):
        # Left by `basicConfig`, which MCPServer calls: they write to the last run's output.
        for handler in logging.root.handlers[:]:
            if type(handler).__name__ in ("StreamHandler", "RichHandler"):
                logging.root.removeHandler(handler)
        logging.root.setLevel(logging.WARNING)
    if "crewai" in sys.modules:
        from labkit.compat.libraries import crewai

        crewai.reset()
    if "opentelemetry.trace" in sys.modules:
        from labkit.compat.libraries import opentelemetry

        opentelemetry.reset()
