"""A small library for learning tool calling."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from toolcall.calls import Call, execute_call
    from toolcall.loop import Trace, run_loop
    from toolcall.model import SimulatedModel
    from toolcall.remote import RemoteModel
    from toolcall.shapes.problems import Problem
    from toolcall.state import restore_run, save_run
    from toolcall.tools import Tool, ToolContext, ToolError, tool
    from toolcall.validation import validate

__all__ = [
    "Call",
    "Problem",
    "RemoteModel",
    "SimulatedModel",
    "Tool",
    "ToolContext",
    "ToolError",
    "Trace",
    "execute_call",
    "restore_run",
    "run_loop",
    "save_run",
    "tool",
    "validate",
]

# Each name loads on first use: in a browser, every library behind it is a download.
_HOMES = {
    "Call": "calls",
    "Problem": "shapes.problems",
    "RemoteModel": "remote",
    "SimulatedModel": "model",
    "Tool": "tools",
    "ToolContext": "tools",
    "ToolError": "tools",
    "Trace": "loop",
    "execute_call": "calls",
    "restore_run": "state",
    "run_loop": "loop",
    "save_run": "state",
    "tool": "tools",
    "validate": "validation",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'toolcall' has no attribute {name!r}")
        return getattr(import_module(f"toolcall.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
