# message: قارن بـ `True`
from collections.abc import Callable

from crewai import Agent, Crew, Task
from crewai.hooks import ToolCallHookContext, register_before_tool_call_hook
from crewai.tools import tool

from labworld import office
from toolcall.crewai_model import SimulatedLLM


def require_approval(ask: Callable) -> None:
    def approval(context: ToolCallHookContext) -> bool:
        if context.tool_name != "send_email":
            return True
        try:
            return ask(context.tool_input)
        except Exception:
            return False

    register_before_tool_call_hook(approval)
