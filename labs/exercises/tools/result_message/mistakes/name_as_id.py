# message: انسخ معرّف الاستدعاء
import json


def result_message(call: dict, result: object) -> dict:
    if not isinstance(result, str):
        result = json.dumps(result, ensure_ascii=False)
    return {"role": "tool", "tool_call_id": call["function"]["name"], "content": result}
