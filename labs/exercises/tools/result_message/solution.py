import json


def result_message(call: dict, result: object) -> dict:
    if not isinstance(result, str):
        result = json.dumps(result, ensure_ascii=False)
    return {"role": "tool", "tool_call_id": call["id"], "content": result}


call = {"id": "call_7", "function": {"name": "get_weather"}}
print(result_message(call, {"city": "صنعاء", "rain": False}))
