"""What third-party libraries need in order to run in Pyodide. See docs/dev/compat.md."""

import os
import sys

from labkit.compat import event_loop, importing, platform, telemetry
from labkit.compat.event_loop import outside_loop
from labkit.compat.stand_ins import Unavailable

__all__ = ["Unavailable", "install", "outside_loop", "reset"]


def install() -> None:
    """Prepare the browser's Python. No library is touched until something imports it."""
    os.environ.update(telemetry.SWITCHES)
    event_loop.install()
    platform.install()
    importing.install()


def reset() -> None:
    """Forget what the previous run left in the libraries' global state. Works natively too."""
    importing.forget_stand_ins()
    if logging := sys.modules.get("logging"):
        # Left by `basicConfig`, which MCPServer calls: they write to the last run's output.
        for handler in logging.root.handlers[:]:
            if type(handler).__name__ in ("StreamHandler", "RichHandler"):
                logging.root.removeHandler(handler)
        logging.root.setLevel(logging.WARNING)
    if "crewai" in sys.modules:
        from labkit.compat import crewai

        crewai.reset()
