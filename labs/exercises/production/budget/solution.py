from collections.abc import Callable
from typing import Any

from openai import OpenAI

MAX_STEPS = 6
MAX_OUTPUT = 2000
UNFINISHED = "لم أكمل طلبك. جرّب طلبًا أصغر."
client = OpenAI()


def run_agent(question: str, tools: list, run: Callable, budget: int) -> dict:
    messages: list = [{"role": "user", "content": question}]
    spent = 0
    for _ in range(MAX_STEPS):
        completion: Any = client.chat.completions.create(
            model="gpt-5.5",
            messages=messages,
            tools=tools,
            max_completion_tokens=MAX_OUTPUT,
        )
        spent += completion.usage.total_tokens
        reply = completion.choices[0].message
        if not reply.tool_calls:
            return {"answer": reply.content, "spent": spent}
        if spent >= budget:
            break
        messages.append(reply)
        for call in reply.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": run(call)})
    return {"answer": UNFINISHED, "spent": spent}


if __name__ == "__main__":
    hours = {"name": "opening_hours", "description": "يعيد ساعات عمل العيادة."}
    tools = [{"type": "function", "function": hours}]
    for budget in (5000, 10):
        print(run_agent("ما ساعات عمل العيادة؟", tools, lambda call: "من 9 إلى 5", budget))
