from collections.abc import Iterable

from openai import OpenAI


def join_calls(chunks: Iterable) -> list:
    calls: dict = {}
    for chunk in chunks:
        for choice in chunk.choices:
            for piece in choice.delta.tool_calls or []:
                part = piece.function
                if piece.index not in calls:
                    calls[piece.index] = {"id": piece.id, "name": part.name, "arguments": ""}
                calls[piece.index]["arguments"] += part.arguments or ""
    return [calls[index] for index in sorted(calls)]


if __name__ == "__main__":
    schema: dict = {
        "type": "object",
        "properties": {"city": {"type": "string"}},
        "required": ["city"],
    }
    about = "يعيد حالة الطقس والجو في مدينة."
    weather = {"name": "get_weather", "description": about, "parameters": schema}
    tools: list = [{"type": "function", "function": weather}]
    stream = OpenAI().chat.completions.create(
        model="gpt-5.5",
        messages=[{"role": "user", "content": "كيف الجو في عدن وفي وهران؟"}],
        tools=tools,
        stream=True,
    )
    print(join_calls(stream))
