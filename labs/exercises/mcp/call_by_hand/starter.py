import json

from toolcall import validate


def text_result(text: str, failed: bool = False) -> dict:
    return {
        "resultType": "complete",
        "content": [{"type": "text", "text": text}],
        "isError": failed,
    }


def call_tool(request: dict, tools: dict) -> dict:
    reply = {"jsonrpc": "2.0", "id": request["id"]}
    params = request["params"]
    schema, function = tools[params["name"]]
    value = function(**params["arguments"])
    return reply | {"result": text_result(str(value))}


if __name__ == "__main__":
    schema = {"type": "object", "required": ["city"]}
    tools = {"weather": (schema, lambda city: {"city": city, "c": 31})}
    params = {"name": "weather", "arguments": {"city": "جدة"}}
    # اختصرنا الطلب إلى ما تقرؤه الدالة.
    print(call_tool({"id": 1, "params": params}, tools))
