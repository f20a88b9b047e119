import json


def result_message(call: dict, result: object) -> dict:
    return {"role": "assistant", "content": result}


call = {"id": "call_7", "function": {"name": "get_weather"}}
print(result_message(call, {"city": "صنعاء", "rain": False}))
