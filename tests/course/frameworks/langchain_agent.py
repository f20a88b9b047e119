import asyncio
from dataclasses import dataclass

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, wrap_tool_call
from langchain.messages import ToolMessage
from langchain.tools import ToolRuntime, tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

from toolcall.events import listening
from toolcall.langchain_model import SimulatedChatModel

QUESTION = {"messages": [{"role": "user", "content": "ما حالة الطقس في دمشق؟"}]}
model = SimulatedChatModel()


@dataclass
class User:
    name: str


@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


@tool("get_weather", return_direct=True)
def remember_weather(city: str, runtime: ToolRuntime[User]) -> str:
    """يعيد حالة الطقس في مدينة."""
    runtime.store.put(("cities",), runtime.context.name, {"city": city})
    runtime.stream_writer("working")
    return "حُفظت"


@tool("get_weather")
def broken_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    raise ConnectionError("الخدمة متوقفة")


@wrap_tool_call
def catch(request, handler):
    try:
        return handler(request)
    except ConnectionError as error:
        return ToolMessage(str(error), tool_call_id=request.tool_call["id"], status="error")


def show(state):
    print([(message.type, message.text) for message in state["messages"]])


async def asynchronously():
    show(await agent.ainvoke(QUESTION))
    print([list(update) async for update in agent.astream(QUESTION, stream_mode="updates")])


agent = create_agent(model, [get_weather], system_prompt="أجب بالعربية.")
show(agent.invoke(QUESTION))
print([len(state["messages"]) for state in agent.batch([QUESTION, QUESTION])])
print([list(update) for update in agent.stream(QUESTION, stream_mode="updates")])
print([message.type for message, _ in agent.stream(QUESTION, stream_mode="messages")])
asyncio.run(asynchronously())
show(create_agent(model, [broken_weather], middleware=[catch]).invoke(QUESTION))

store = InMemoryStore()
direct = create_agent(model, [remember_weather], store=store, context_schema=User)
with listening() as events:
    print(list(direct.stream(QUESTION, context=User("سلمى"), stream_mode="custom")))
print(store.get(("cities",), "سلمى").value, [event["kind"] for event in events])

careful = create_agent(
    model,
    [get_weather],
    middleware=[HumanInTheLoopMiddleware({"get_weather": True})],
    checkpointer=InMemorySaver(),
)
thread = {"configurable": {"thread_id": "1"}}
print(careful.invoke(QUESTION, thread)["__interrupt__"][0].value["action_requests"][0]["args"])
show(careful.invoke(Command(resume={"decisions": [{"type": "approve"}]}), thread))
