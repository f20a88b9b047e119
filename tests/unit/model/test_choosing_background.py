import pytest

from toolcall import SimulatedModel


def tool(name, description):
    function = {"name": name, "description": description, "parameters": {"type": "object"}}
    return {"type": "function", "function": function}


TOOLS = [tool("book_hotel", "يحجز غرفة في فندق."), tool("get_weather", "يعيد حالة الطقس في مدينة.")]


def called(request):
    reply = SimulatedModel().respond([{"role": "user", "content": request}], TOOLS)
    return [call["function"]["name"] for call in reply["tool_calls"]]


@pytest.mark.parametrize(
    "request_text",
    ["أنا في غرفة الفندق. كيف الطقس في الخارج؟", "I am in my hotel room. What is the weather?"],
)
def test_a_sentence_of_background_gets_no_call_of_its_own(request_text):
    assert called(request_text) == ["get_weather"]


@pytest.mark.parametrize(
    "opening", ["احجز غرفة في فندق.", "أنا أريد غرفة في فندق.", "من فضلك احجز فندقًا."]
)
def test_two_sentences_that_both_ask_get_two_calls(opening):
    assert called(f"{opening} كيف الطقس في جدة؟") == ["book_hotel", "get_weather"]
