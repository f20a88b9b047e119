def requested_tool(reply: dict) -> str | None:
    calls = reply.get("tool_calls")
    if not calls:
        return None
    return calls[0]["function"]["name"]


if __name__ == "__main__":
    call = {"function": {"name": "get_time", "arguments": "{}"}}
    print(requested_tool({"content": None, "tool_calls": [call]}))
    print(requested_tool({"content": "صباح النور"}))
