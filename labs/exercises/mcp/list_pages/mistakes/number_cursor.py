# message: واجعله نصًا
def list_tools(request: dict, tools: list[dict], size: int) -> dict:
    reply = {"jsonrpc": "2.0", "id": request["id"]}
    cursor = request["params"].get("cursor")
    issued = [str(n) for n in range(size, len(tools), size)]
    if cursor is not None and cursor not in issued:
        error = {"code": -32602, "message": "مؤشر غير صالح"}
        return reply | {"error": error}
    start = int(cursor or 0)
    result = {
        "resultType": "complete",
        "tools": tools[start : start + size],
        "ttlMs": 0,
        "cacheScope": "public",
    }
    if start + size < len(tools):
        result["nextCursor"] = start + size
    return reply | {"result": result}
