# message: تسرّب
def answer(message: dict, methods: dict) -> dict | None:
    if "id" not in message:
        return None
    reply = {"jsonrpc": "2.0", "id": message["id"]}
    function = methods.get(message["method"])
    if function is None:
        error = {"code": -32601, "message": "طريقة مجهولة"}
        return reply | {"error": error}
    try:
        return reply | {"result": function(message.get("params", {}))}
    except Exception as problem:
        error = {"code": -32603, "message": str(problem)}
        return reply | {"error": error}
