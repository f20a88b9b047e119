"""What third-party libraries need in order to run in Pyodide. See docs/dev/compat.md."""

import os
import sys

from labkit.compat import importing, telemetry


def install() -> None:
    """Prepare the browser's Python. No library is touched until something imports it."""
    os.environ.update(telemetry.SWITCHES)
    importing.install()


def reset() -> None:
    """Forget what the previous run left in the libraries' global state. Works natively too."""
    if "crewai" in sys.modules:
        from labkit.compat import crewai

        crewai.reset()
