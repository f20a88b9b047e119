import json

from openai import OpenAI

client = OpenAI()


def run_agent(question: str, tools: list, functions: dict, max_steps: int = 5) -> str | None:
    messages: list = [{"role": "user", "content": question}]
    for _ in range(max_steps):
        completion = client.chat.completions.create(model="gpt-5.5", messages=messages, tools=tools)
        message = completion.choices[0].message
        messages.append(message)
        if not message.tool_calls:
            return message.content
        for call in message.tool_calls:
            assert call.type == "function"
            arguments = json.loads(call.function.arguments)
            result = functions[call.function.name](**arguments)
            content = json.dumps(result, ensure_ascii=False)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": content})
    return None


def get_weather(city: str) -> dict:
    return {"city": city, "condition": "غائم"}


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
    functions = {"get_weather": get_weather}
    print(run_agent("كيف الجو في تونس؟", tools, functions))
