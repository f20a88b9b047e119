import asyncio
import json

import openai
from openai import AsyncOpenAI, OpenAI
from pydantic import BaseModel, Field

client = OpenAI()
question = {"role": "user", "content": "ما حالة الطقس في عمّان؟"}
function = {
    "name": "get_weather",
    "description": "يعيد حالة الطقس في مدينة.",
    "parameters": {
        "type": "object",
        "properties": {"city": {"type": "string", "description": "اسم المدينة"}},
        "required": ["city"],
        "additionalProperties": False,
    },
    "strict": True,
}
tools = [{"type": "function", "function": function}]

messages = [question]
completion = client.chat.completions.create(model="gpt-5.5", messages=messages, tools=tools)
messages.append(completion.choices[0].message)
for call in completion.choices[0].message.tool_calls:
    print(call.function.name, json.loads(call.function.arguments))
    messages.append({"role": "tool", "tool_call_id": call.id, "content": "مشمس"})
completion = client.chat.completions.create(model="gpt-5.5", messages=messages, tools=tools)
print(completion.choices[0].finish_reason, completion.choices[0].message.content)

flat = [{"type": "function", **function}]
items = [question]
response = client.responses.create(model="gpt-6.1-sol", tools=flat, input=items)
items += response.output
for item in response.output:
    if item.type == "function_call":
        items.append({"type": "function_call_output", "call_id": item.call_id, "output": "غائم"})
print(client.responses.create(model="gpt-6.1-sol", tools=flat, input=items).output_text)


class GetWeather(BaseModel):
    """يعيد حالة الطقس في مدينة."""

    city: str = Field(description="اسم المدينة")


typed = [openai.pydantic_function_tool(GetWeather)]
with client.chat.completions.stream(model="gpt-5.5", messages=[question], tools=typed) as stream:
    print(stream.get_final_completion().choices[0].message.tool_calls[0].function.parsed_arguments)


async def main():
    async with AsyncOpenAI() as client:
        events = await client.responses.create(
            model="gpt-6.1-sol", tools=flat, input=[question], stream=True
        )
        print("".join([e.delta async for e in events if e.type.endswith("arguments.delta")]))


asyncio.run(main())

try:
    client.chat.completions.create(model="gpt-5.5", messages=messages[:2], tools=tools)
except openai.BadRequestError as error:
    print(error.status_code, error.type)
