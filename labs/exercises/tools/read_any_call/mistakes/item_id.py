# message: راجع قراءة المعرّف في صيغة `responses`
import json


def read_call(provider: str, call: dict) -> tuple:
    if provider == "chat":
        inner = call["function"]
        return call["id"], inner["name"], json.loads(inner["arguments"])
    if provider == "responses":
        return call["id"], call["name"], json.loads(call["arguments"])
    if provider == "anthropic":
        return call["id"], call["name"], call["input"]
    inner = call["functionCall"]
    return inner.get("id"), inner["name"], inner["args"]
