import json
from collections.abc import Callable, Iterable

from openai import APIError, OpenAI

client = OpenAI()


def read_stream(stream: Iterable, show: Callable) -> tuple:
    text, reason = "", None
    calls: dict = {}
    for chunk in stream:
        for choice in chunk.choices:
            reason = choice.finish_reason or reason
            if choice.delta.content:
                text += choice.delta.content
            for piece in choice.delta.tool_calls or []:
                function = {"name": piece.function.name, "arguments": ""}
                new = {"id": piece.id, "type": "function", "function": function}
                call = calls.setdefault(piece.index, new)
                call["function"]["arguments"] += piece.function.arguments or ""
    return {"role": "assistant", "content": text, "tool_calls": list(calls.values())}, reason


def run_agent(
    question: str, tools: list, functions: dict, show: Callable, max_steps: int = 5
) -> str | None:
    messages: list = [{"role": "user", "content": question}]
    for _ in range(max_steps):
        stream = client.chat.completions.create(
            model="gpt-5.5", messages=messages, tools=tools, stream=True
        )
        message, reason = read_stream(stream, show)
        if not message["tool_calls"]:
            return message["content"]
        messages.append(message)
        for call in message["tool_calls"]:
            arguments = json.loads(call["function"]["arguments"])
            result = functions[call["function"]["name"]](**arguments)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return None


weather = {
    "name": "get_weather",
    "description": "يعيد حالة الطقس والجو في مدينة.",
    "parameters": {
        "type": "object",
        "properties": {"city": {"type": "string"}},
        "required": ["city"],
    },
}

if __name__ == "__main__":
    tools = [{"type": "function", "function": weather}]
    functions = {"get_weather": lambda city: f"غائم في {city}"}
    print(run_agent("كيف الجو في عدن؟", tools, functions, print))
