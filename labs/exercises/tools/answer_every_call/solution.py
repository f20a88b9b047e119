import json


def answer_calls(reply: dict, tools: dict) -> list[dict]:
    messages = []
    for call in reply.get("tool_calls") or []:
        try:
            arguments = json.loads(call["function"]["arguments"])
            content = tools[call["function"]["name"]](**arguments)
        except Exception as error:
            content = f"خطأ: {error}"
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": content})
    return messages


def get_weather(city: str) -> str:
    return {"تونس": "غائم", "الرباط": "صحو"}[city]


def ask(call_id: str, city: str) -> dict:
    function = {"name": "get_weather", "arguments": json.dumps({"city": city})}
    return {"id": call_id, "function": function}


calls = [ask("c1", "تونس"), ask("c2", "أطلنطس"), ask("c3", "الرباط")]
for message in answer_calls({"tool_calls": calls}, {"get_weather": get_weather}):
    print(message)
