# message: خرج استثناء من دالتك
import json


def answer_calls(reply: dict, tools: dict) -> list[dict]:
    messages = []
    for call in reply.get("tool_calls") or []:
        try:
            arguments = json.loads(call["function"]["arguments"])
            content = tools[call["function"]["name"]](**arguments)
        except KeyError as error:
            content = f"خطأ: {error}"
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": content})
    return messages
