from typing import Annotated

from langchain.messages import AIMessage, ToolMessage
from langchain.tools import ToolRuntime, tool
from langchain_core.runnables import Runnable
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command


class Desk(MessagesState):
    basket: list[str]


@tool
def add_book(title: str, runtime: ToolRuntime) -> Command:
    """يضيف كتابًا إلى سلة الاستعارة."""
    done = ToolMessage("أُضيف", tool_call_id=runtime.tool_call_id)
    basket = [*runtime.state["basket"], title]
    return Command(update={"basket": basket, "messages": [done]})


def build() -> Runnable:
    builder = StateGraph(Desk)
    builder.add_node("tools", ToolNode([add_book]))
    builder.add_edge(START, "tools")
    return builder.compile()


if __name__ == "__main__":
    calls = [
        {"id": "c1", "name": "add_book", "args": {"title": "الأيام"}},
        {"id": "c2", "name": "add_book", "args": {"title": "البخلاء"}},
    ]
    desk = {"messages": [AIMessage("", tool_calls=calls)], "basket": ["المقدمة"]}
    print(build().invoke(desk)["basket"])
