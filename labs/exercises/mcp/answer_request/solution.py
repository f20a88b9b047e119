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
    except Exception:
        error = {"code": -32603, "message": "خطأ داخلي"}
        return reply | {"error": error}


if __name__ == "__main__":
    methods = {"echo": lambda params: params}
    request = {"jsonrpc": "2.0", "id": 7, "method": "echo"}
    print(answer(request | {"params": {"city": "صنعاء"}}, methods))
