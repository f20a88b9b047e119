# message: التقطه في الطبقة
from collections.abc import Callable

from langchain.agents import create_agent
from langchain.agents.middleware import ToolCallRequest, wrap_tool_call
from langchain.messages import ToolMessage
from langchain.tools import ToolException, tool

from toolcall.langchain_model import SimulatedChatModel


@wrap_tool_call
def guard(request: ToolCallRequest, handler: Callable) -> ToolMessage:
    try:
        return handler(request)
    except ToolException as error:
        text = str(error)
    return ToolMessage(text, tool_call_id=request.tool_call["id"], status="error")
