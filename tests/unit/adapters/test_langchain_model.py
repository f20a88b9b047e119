"""LangChain's documented ways of using a chat model."""

from dataclasses import dataclass

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ProviderStrategy, ToolStrategy
from langchain.tools import tool
from pydantic import BaseModel, Field

from toolcall.langchain_model import SimulatedChatModel

ASK = {"messages": [{"role": "user", "content": "ما الطقس في القاهرة؟"}]}


@tool
def get_weather(city: str) -> dict:
    """يعيد حالة الطقس ودرجة الحرارة في مدينة."""
    return {"temp": 31, "condition": "مشمس"}


class WeatherReport(BaseModel):
    """تقرير الطقس في مدينة."""

    city: str
    temperature: int
    condition: str
    wind: float | None


@dataclass
class Answer:
    answer: str


def called(state):
    return [call["name"] for one in state["messages"] for call in getattr(one, "tool_calls", ())]


@pytest.mark.parametrize("strategy", [lambda shape: shape, ToolStrategy, ProviderStrategy])
def test_an_agent_calls_its_tool_once_and_then_gives_the_structured_response(strategy):
    shape = strategy(WeatherReport)
    state = create_agent(SimulatedChatModel(), [get_weather], response_format=shape).invoke(ASK)
    assert called(state).count("get_weather") == 1
    expected = WeatherReport(city="القاهرة", temperature=31, condition="مشمس", wind=None)
    assert state["structured_response"] == expected


def test_a_field_for_the_answer_gets_the_models_words():
    state = create_agent(SimulatedChatModel(), [get_weather], response_format=Answer).invoke(ASK)
    assert "31" in state["structured_response"].answer


def test_a_value_that_nothing_gives_is_not_made_up_or_tried_for_ever():
    class Forecast(BaseModel):
        humidity: int

    state = create_agent(SimulatedChatModel(), [get_weather], response_format=Forecast).invoke(ASK)
    assert called(state) == ["get_weather", "Forecast"]
    assert not state.get("structured_response")
    assert "النموذج المحاكى" in state["messages"][-1].content


def test_an_answer_form_is_never_mistaken_for_a_tool_that_acts():
    class DeleteAccount(BaseModel):
        """يحذف حساب المستخدم."""

    model = SimulatedChatModel().bind_tools([get_weather, DeleteAccount], tool_choice="any")
    first = model.invoke(ASK["messages"])
    second = model.invoke([*ASK["messages"], first, get_weather.invoke(first.tool_calls[0])])
    assert "DeleteAccount" not in [call["name"] for call in second.tool_calls]


def test_structured_output_extracts_from_the_request():
    class Contact(BaseModel):
        name: str = Field(description="اسم الشخص")
        email: str

    model = SimulatedChatModel().with_structured_output(Contact)
    contact = model.invoke("استخرج البيانات: اسمي ليلى منصور وبريدي laila@example.com")
    assert contact == Contact(name="ليلى منصور", email="laila@example.com")


def test_streamed_pieces_add_up_to_the_whole_reply():
    model = SimulatedChatModel().bind_tools([get_weather])
    request = "ما الطقس في القاهرة وتونس؟"
    first, *rest = model.stream(request)
    assert first.tool_call_chunks[0]["name"] == "get_weather"
    assert len(rest) > 4
    assert sum(rest, first).tool_calls == model.invoke(request).tool_calls


class Signing:
    def __init__(self):
        function = {"name": "get_weather", "arguments": '{"city": "تونس"}'}
        call = {"id": "a", "type": "function", "function": function, "extra_content": {"s": "1"}}
        self.reply = {"role": "assistant", "content": None, "tool_calls": [call]}
        self.reply["reasoning_content"] = "أفكر"

    def respond(self, messages, tools, **options):
        self.seen = messages
        return self.reply if len(messages) == 1 else {"role": "assistant", "content": "تم"}


@pytest.mark.parametrize("mode", ["values", "messages"])
def test_reasoning_and_signatures_go_back_unchanged(mode):
    model = Signing()
    list(create_agent(SimulatedChatModel(model), [get_weather]).stream(ASK, stream_mode=mode))
    assert model.seen[1] == model.reply
