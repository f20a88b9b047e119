def requested_tool(reply: dict) -> str | None:
    # أعد اسم الأداة المطلوبة، أو None
    ...


if __name__ == "__main__":
    call = {"function": {"name": "get_time", "arguments": "{}"}}
    print(requested_tool({"content": None, "tool_calls": [call]}))
    print(requested_tool({"content": "صباح النور"}))
