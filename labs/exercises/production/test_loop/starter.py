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


def test_it_answers() -> None:
    model = ScriptedModel([("my_booking", {})], answer="تفضل")
    with simulate(model):
        assert run_agent("omar", "ما حجزي؟") == "تفضل"


if __name__ == "__main__":
    pytest.main([__file__, "-q"])
