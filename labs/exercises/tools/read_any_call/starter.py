import json


def read_call(provider: str, call: dict) -> tuple:
    if provider == "chat":
        inner = call["function"]
        return call["id"], inner["name"], json.loads(inner["arguments"])
    # أضف الصيغ الثلاث الباقية
    return None, None, {}


examples: dict[str, dict] = {
    "chat": {"id": "c1", "function": {"name": "add", "arguments": '{"a": 2}'}},
    "responses": {"id": "fc_9", "call_id": "c1", "name": "add", "arguments": '{"a": 2}'},
    "anthropic": {"type": "tool_use", "id": "c1", "name": "add", "input": {"a": 2}},
    "gemini": {"functionCall": {"id": "c1", "name": "add", "args": {"a": 2}}},
}
for provider, call in examples.items():
    print(provider, read_call(provider, call))
