from langchain.chat_models import BaseChatModel
from langchain.tools import tool
from langchain_core.runnables import Runnable
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from toolcall.langchain_model import SimulatedChatModel


def build(model: BaseChatModel, tools: list) -> Runnable:
    bound = model.bind_tools(tools)

    def ask_model(state: MessagesState) -> dict:
        return {"messages": [bound.invoke(state["messages"])]}

    builder = StateGraph(MessagesState)
    builder.add_node("model", ask_model)
    builder.add_edge(START, "model")
    return builder.compile()


@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس والجو في مدينة."""
    return f"الجو في {city} صحو"


state = build(SimulatedChatModel(), [get_weather]).invoke({"messages": "كيف الجو في جدة؟"})
print([message.type for message in state["messages"]])
