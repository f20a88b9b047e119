import datetime
import enum
import uuid
from collections import Counter, OrderedDict
from decimal import Decimal

from langchain.tools import tool
from langchain_core.prompts import ChatPromptTemplate
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.func import entrypoint, task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, interrupt

from toolcall.langchain_model import SimulatedChatModel


@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


model = SimulatedChatModel().bind_tools([get_weather])
prompt = ChatPromptTemplate([("user", "ما حالة الطقس في {city}؟")])
print((prompt | model).invoke({"city": "دمشق"}).tool_calls[0]["args"])

builder = StateGraph(MessagesState)
builder.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
builder.add_node("tools", ToolNode([get_weather]))
builder.add_edge(START, "model")
builder.add_conditional_edges("model", tools_condition)
builder.add_edge("tools", "model")
graph = builder.compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "1"}}
for city in ("دمشق", "تونس"):
    graph.invoke({"messages": f"ما حالة الطقس في {city}؟"}, thread)
print([(message.type, message.text) for message in graph.get_state(thread).values["messages"]])
print(len(list(graph.get_state_history(thread))), graph.get_graph().draw_mermaid())


@task
def double(number):
    return number * 2


@entrypoint(checkpointer=InMemorySaver())
def workflow(numbers):
    doubled = [future.result() for future in [double(number) for number in numbers]]
    return doubled, interrupt("هل نتابع؟")


print(workflow.invoke([1, 2], thread)["__interrupt__"][0].value)
print(workflow.invoke(Command(resume="نعم"), thread))

# Checkpoints hold the very bytes that the compiled serializer writes.
Color = enum.StrEnum("Color", ["RED"], module="colors")
values = [
    {(1, 2): (3, 4.5), 5: {6}, "نص": [None, True, b"\x00", -(2**40)]},
    [datetime.date(2026, 1, 2), uuid.UUID(int=7), Decimal("1.5"), Counter("aa"), OrderedDict(a=1)],
]
serializer = JsonPlusSerializer()
for value in values:
    print(serializer.loads_typed(serializer.dumps_typed(value)))
print(serializer.dumps_typed([values, Color.RED])[1].hex())
