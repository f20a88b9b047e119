"""Tools: functions that a model is told about."""

from toolcall.tools.base import Converter, Function, Tool, ToolError
from toolcall.tools.context import ToolContext
from toolcall.tools.decorator import tool

__all__ = ["Converter", "Function", "Tool", "ToolContext", "ToolError", "tool"]
