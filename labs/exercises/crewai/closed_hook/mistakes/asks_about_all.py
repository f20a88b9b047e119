# message: اسأل عن `send_email` وحدها
from collections.abc import Callable

from crewai import Agent, Crew, Task
from crewai.hooks import ToolCallHookContext, register_before_tool_call_hook
from crewai.tools import tool

from labworld import office
from toolcall.crewai_model import SimulatedLLM


def require_approval(ask: Callable) -> None:
    def approval(context: ToolCallHookContext) -> bool:
        try:
            return ask(context.tool_input) is True
        except Exception:
            return False

    register_before_tool_call_hook(approval)
