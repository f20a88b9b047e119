import json

from openai import OpenAI

client = OpenAI()


def run_agent(question: str, tools: list, functions: dict, max_steps: int = 5) -> str | None:
    items: list = [{"role": "user", "content": question}]
    for _ in range(max_steps):
        response = client.responses.create(
            model="gpt-6.1-sol",
            input=items,
            tools=tools,
            reasoning={"effort": "low"},
            store=False,
        )
        if response.status != "completed":
            return None
        items += response.output
        calls = [one for one in response.output if one.type == "function_call"]
        if not calls:
            return response.output_text
        for call in calls:
            result = functions[call.name](**json.loads(call.arguments))
            output = {"call_id": call.call_id, "output": result}
            items.append({"type": "function_call_output", **output})
    return None


weather = {
    "type": "function",
    "name": "get_weather",
    "description": "يعيد حالة الطقس والجو في مدينة.",
    "parameters": {
        "type": "object",
        "properties": {"city": {"type": "string"}},
        "required": ["city"],
    },
}

if __name__ == "__main__":
    functions = {"get_weather": lambda city: f"غائم في {city}"}
    print(run_agent("كيف الجو في تونس؟", [weather], functions))
