import asyncio

import anthropic
from anthropic import beta_async_tool, beta_tool

client = anthropic.Anthropic()
question = {"role": "user", "content": "ما حالة الطقس في عمّان؟"}
request = {"model": "claude-sonnet-5-5", "max_tokens": 1024}
tools = [
    {
        "name": "get_weather",
        "description": "يعيد حالة الطقس في مدينة.",
        "input_schema": {
            "type": "object",
            "properties": {"city": {"type": "string", "description": "اسم المدينة"}},
            "required": ["city"],
        },
    }
]

message = client.messages.create(**request, tools=tools, messages=[question])
use = next(block for block in message.content if block.type == "tool_use")
print(message.stop_reason, use.name, use.input)
result = {"type": "tool_result", "tool_use_id": use.id, "content": "مشمس"}
messages = [question, {"role": "assistant", "content": message.content}]
messages.append({"role": "user", "content": [result]})
with client.messages.stream(**request, tools=tools, messages=messages) as stream:
    print("".join(stream.text_stream))


def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة.

    Args:
        city: اسم المدينة
    """
    return f"غائم في {city}"


runner = client.beta.messages.tool_runner(
    **request, tools=[beta_tool(get_weather)], messages=[question]
)
for message in runner:
    print(message.stop_reason, [block.type for block in message.content])


@beta_async_tool
async def get_forecast(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"ممطر في {city}"


async def main():
    runner = anthropic.AsyncAnthropic().beta.messages.tool_runner(
        **request, tools=[get_forecast], messages=[question], stream=True
    )
    print((await runner.until_done()).content[0].text)


asyncio.run(main())
