def answer(message: dict, methods: dict) -> dict | None:
    function = methods[message["method"]]
    return {"result": function(message["params"])}


if __name__ == "__main__":
    methods = {"echo": lambda params: params}
    request = {"jsonrpc": "2.0", "id": 7, "method": "echo"}
    request["params"] = {"city": "صنعاء"}
    print(answer(request, methods))
