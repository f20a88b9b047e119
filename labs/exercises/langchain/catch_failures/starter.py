from collections.abc import Callable

from langchain.agents import create_agent
from langchain.agents.middleware import ToolCallRequest, wrap_tool_call
from langchain.messages import HumanMessage, ToolMessage
from langchain.tools import ToolException, tool

from toolcall.langchain_model import SimulatedChatModel


@wrap_tool_call
def guard(request: ToolCallRequest, handler: Callable) -> ToolMessage:
    return handler(request)


@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس والجو في مدينة."""
    raise ConnectionError("https://weather.example/?key=FAKE-KEY-55")


if __name__ == "__main__":
    agent = create_agent(SimulatedChatModel(), [get_weather], middleware=[guard])
    print(agent.invoke({"messages": [HumanMessage("كيف الجو في دبي؟")]})["messages"][2].text)
