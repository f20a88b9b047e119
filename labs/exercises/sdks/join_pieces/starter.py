from collections.abc import Iterable

from openai import OpenAI


def join_calls(chunks: Iterable) -> list:
    calls: dict = {}
    for chunk in chunks:
        # احفظ أجزاء كل استدعاء في calls.
        print(chunk.choices[0].delta.tool_calls)
    return []


if __name__ == "__main__":
    schema: dict = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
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
