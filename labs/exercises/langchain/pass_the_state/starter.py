from langchain.messages import AIMessage
from langchain.tools import ToolRuntime, tool
from langchain_core.runnables import Runnable
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Send


class Desk(MessagesState):
    branch: str
    card_number: str


def route(state: Desk) -> Send:
    return Send("tools", {"messages": state["messages"]})


def build(tools: list) -> Runnable:
    builder = StateGraph(Desk)
    builder.add_node("tools", ToolNode(tools))
    builder.add_conditional_edges(START, route)
    return builder.compile()


@tool
def opening_hours(runtime: ToolRuntime) -> str:
    """يعيد مواعيد الفرع."""
    return f"يفتح فرع {runtime.state.get('branch')} في التاسعة"


reply = AIMessage("", tool_calls=[{"id": "c1", "name": "opening_hours", "args": {}}])
desk = {"messages": [reply], "branch": "حلب", "card_number": "FAKE-4242"}
print(build([opening_hours]).invoke(desk)["messages"][-1].text)
