# message: حوّل النتيجة إلى JSON
import json


def result_message(call: dict, result: object) -> dict:
    if not isinstance(result, str):
        result = str(result)
    return {"role": "tool", "tool_call_id": call["id"], "content": result}
