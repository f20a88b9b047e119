def list_tools(request: dict, tools: list[dict], size: int) -> dict:
    reply = {"jsonrpc": "2.0", "id": request["id"]}
    result = {
        "resultType": "complete",
        "tools": tools,
        "ttlMs": 0,
        "cacheScope": "public",
    }
    return reply | {"result": result}


if __name__ == "__main__":
    schema = {"type": "object"}
    tools = [{"name": name, "inputSchema": schema} for name in "abc"]
    # اختصرنا الطلب إلى ما تقرؤه الدالة.
    print(list_tools({"id": 1, "params": {}}, tools, 2))
