from typing import Any

import pytest
from openai import OpenAI

from labkit.scripted import ScriptedModel
from toolcall.provider import simulate

MAX_STEPS = 3
UNKNOWN_TOOL = "لا أداة بهذا الاسم."
BOOKINGS = {"salma": "أسنان، الأحد", "omar": "عيون، الخميس"}
TOOLS: list = [{"type": "function", "function": {"name": "my_booking"}}]


def run_agent(user: str, question: str) -> str | None:
    client = OpenAI()
    messages: list = [{"role": "user", "content": question}]
    for _ in range(MAX_STEPS):
        completion = client.chat.completions.create(model="gpt-5.5", messages=messages, tools=TOOLS)
        reply: Any = completion.choices[0].message
        if not reply.tool_calls:
            return reply.content
        messages.append(reply)
        for call in reply.tool_calls:
            result = BOOKINGS[user] if call.function.name == "my_booking" else UNKNOWN_TOOL
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return None


def played(*turns: list) -> ScriptedModel:
    model = ScriptedModel(*turns)
    with simulate(model):
        run_agent("omar", "ما حجزي؟")
    return model


def test_every_call_is_run() -> None:
    model = played([("my_booking", {}), ("my_booking", {})])
    assert model.results == [BOOKINGS["omar"]] * 2


def test_the_model_cannot_choose_the_patient() -> None:
    model = played([("my_booking", {"patient": "salma"})])
    assert model.results == [BOOKINGS["omar"]]


def test_an_invented_tool() -> None:
    assert played([("invented", {})]).results == [UNKNOWN_TOOL]


def test_the_loop_ends() -> None:
    turns: list = [[("my_booking", {})]] * 9
    assert len(played(*turns).seen) == MAX_STEPS


if __name__ == "__main__":
    pytest.main([__file__, "-q"])
