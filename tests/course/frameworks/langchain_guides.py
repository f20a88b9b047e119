"""The uses that LangChain's quick start and its guides to tools and structured output show."""

from dataclasses import dataclass
from typing import Literal

from langchain.agents import create_agent
from langchain.agents.middleware import (
    HumanInTheLoopMiddleware,
    ModelCallLimitMiddleware,
    ToolRetryMiddleware,
    dynamic_prompt,
    wrap_tool_call,
)
from langchain.agents.structured_output import ToolStrategy
from langchain.messages import ToolMessage
from langchain.tools import ToolRuntime, tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from toolcall.langchain_model import SimulatedChatModel

model = SimulatedChatModel()
thread = {"configurable": {"thread_id": "1"}}


def asking(text):
    return {"messages": [{"role": "user", "content": text}]}


def get_weather(city: str) -> str:
    """Get the weather in a city."""
    return f"Clear skies over {city}."


def results(state):
    return [message.content for message in state["messages"] if message.type == "tool"]


plain = create_agent(model=model, tools=[get_weather], system_prompt="Be brief.")
assert results(plain.invoke(asking("what is the weather in Doha"))) == ["Clear skies over Doha."]
print([[*step] for step in plain.stream(asking("Weather in Tunis?"), stream_mode="updates")])
pieces = plain.stream(asking("Weather in Tunis?"), stream_mode="messages")
print(sorted({block["type"] for piece, _ in pieces for block in piece.content_blocks}))


@dataclass
class Visitor:
    user_id: str


@dataclass
class Reply:
    """The agent's reply."""

    friendly_response: str
    weather_conditions: str | None = None


@tool
def get_user_city(runtime: ToolRuntime[Visitor]) -> str:
    """Look up the city where the current user lives."""
    runtime.store.put(("visits",), runtime.context.user_id, {"seen": True})
    runtime.stream_writer("looking")
    return "Muscat"


store = InMemoryStore()
full = create_agent(
    model,
    [get_user_city, get_weather],
    context_schema=Visitor,
    response_format=ToolStrategy(Reply),
    checkpointer=InMemorySaver(),
    store=store,
)
state = full.invoke(asking("which city do I live in?"), thread, context=Visitor("7"))
assert "Muscat" in state["structured_response"].friendly_response
assert store.get(("visits",), "7").value == {"seen": True}
assert full.invoke(asking("thank you!"), thread, context=Visitor("7"))["structured_response"]


class Contact(TypedDict):
    """How to reach a person."""

    email: str
    phone: str


class Review(BaseModel):
    """A product's review."""

    stars: int = Field(description="The rating in stars", ge=1, le=5)
    sentiment: Literal["positive", "negative"]


extractor = create_agent(model, [], response_format=ToolStrategy(Contact | Review))
found = extractor.invoke(asking("Extract the contact: huda@example.com, phone 0501234567"))
assert found["structured_response"] == {"email": "huda@example.com", "phone": "0501234567"}
schema = Review.model_json_schema()
review = model.with_structured_output(schema, include_raw=True).invoke("A positive review, 4 stars")
assert review["parsed"] == {"stars": 4, "sentiment": "positive"}


class Units(BaseModel):
    city: str = Field(description="The city's name")
    units: Literal["celsius", "fahrenheit"] = "celsius"


@tool("temperature", args_schema=Units, response_format="content_and_artifact")
def read_temperature(city: str, units: str = "celsius") -> tuple[str, dict]:
    """Get the temperature in a city."""
    return f"20 {units}", {"city": city}


bound = model.bind_tools([read_temperature], tool_choice="any", parallel_tool_calls=False)
(call,) = bound.invoke("Temperature in Cairo in fahrenheit?").tool_calls
assert read_temperature.invoke(call).artifact == {"city": "Cairo"}
print([len(one.tool_calls) for one in bound.batch(["Temperature in Cairo?", "And in Rabat?"])])


@wrap_tool_call
def soften(request, handler):
    try:
        return handler(request)
    except OSError:
        return ToolMessage("Try later.", tool_call_id=request.tool_call["id"])


@dynamic_prompt
def prompt(request):
    return f"There are {len(request.messages)} messages."


@tool("get_weather")
def broken(city: str) -> str:
    """Get the weather in a city."""
    raise OSError


retry = ToolRetryMiddleware(max_retries=1, initial_delay=0.01, on_failure="error")
layers = [soften, prompt, retry, ModelCallLimitMiddleware(run_limit=3)]
print(results(create_agent(model, [broken], middleware=layers).invoke(asking("Weather in Oran?"))))

gate = HumanInTheLoopMiddleware(interrupt_on={"get_weather": True})
careful = create_agent(model, [get_weather], middleware=[gate], checkpointer=InMemorySaver())
assert careful.invoke(asking("Weather in Aden?"), thread)["__interrupt__"]
resumed = careful.invoke(Command(resume={"decisions": [{"type": "approve"}]}), thread)
assert results(resumed) == ["Clear skies over Aden."]
