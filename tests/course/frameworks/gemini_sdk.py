import asyncio

from google import genai
from google.genai import types

client = genai.Client()
question = "ما حالة الطقس في عمّان؟"
MODEL = "gemini-3.5-flash-lite"


def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


automatic = types.GenerateContentConfig(tools=[get_weather])
print(client.models.generate_content(model=MODEL, contents=question, config=automatic).text)
print(client.chats.create(model=MODEL, config=automatic).send_message(question).text)

declaration = {
    "name": "get_weather",
    "description": "يعيد حالة الطقس في مدينة.",
    "parameters": {"type": "object", "properties": {"city": {"type": "string"}}},
}
config = types.GenerateContentConfig(tools=[types.Tool(function_declarations=[declaration])])
response = client.models.generate_content(model=MODEL, contents=question, config=config)
call = response.function_calls[0]
print(call.name, call.args)
result = types.Part.from_function_response(name=call.name, response={"result": "غائم"})
contents = [question, response.candidates[0].content, types.Content(role="user", parts=[result])]
chunks = client.models.generate_content_stream(model=MODEL, contents=contents, config=config)
print("".join(chunk.text or "" for chunk in chunks))


async def main():
    ask = client.aio.models.generate_content
    print((await ask(model=MODEL, contents=question, config=automatic)).text)


asyncio.run(main())
