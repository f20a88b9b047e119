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
    name = request["params"]["name"]
    arguments = request["params"].get("arguments", {})
    if name not in tools or not isinstance(arguments, dict):
        error = {"code": -32602, "message": "أداة أو وسائط غير صالحة"}
        return reply | {"error": error}
    schema, function = tools[name]
    if problems := validate(schema, arguments):
        text = "\n".join(problem.message for problem in problems)
        return reply | {"result": text_result(text, True)}
    try:
        value = function(**arguments)
    except LookupError as missing:
        return reply | {"result": text_result(str(missing), True)}
    result = text_result(json.dumps(value, ensure_ascii=False))
    return reply | {"result": result | {"structuredContent": value}}


if __name__ == "__main__":
    schema = {"type": "object", "required": ["city"]}
    tools = {"weather": (schema, lambda city: {"city": city, "c": 31})}
    params = {"name": "weather", "arguments": {"city": "جدة"}}
    # اختصرنا الطلب إلى ما تقرؤه الدالة.
    print(call_tool({"id": 1, "params": params}, tools))
