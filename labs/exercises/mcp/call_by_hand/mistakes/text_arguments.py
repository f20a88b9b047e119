# message: ليست كائنًا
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
    if name not in tools:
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
