# message: يعيد قائمة فارغة
import json


def answer_calls(reply: dict, tools: dict) -> list[dict]:
    messages = []
    for call in reply["tool_calls"]:
        try:
            arguments = json.loads(call["function"]["arguments"])
            content = tools[call["function"]["name"]](**arguments)
        except Exception as error:
            content = f"خطأ: {error}"
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": content})
    return messages
