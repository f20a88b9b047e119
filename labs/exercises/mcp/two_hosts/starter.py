def for_openai(tool: dict) -> dict:
    function = {
        "name": tool["name"],
        "description": tool.get("description", ""),
        "parameters": tool["inputSchema"],
    }
    return {"type": "function", "function": function}


def for_anthropic(tool: dict) -> dict:
    return tool


if __name__ == "__main__":
    tool = {
        "name": "list_branches",
        "title": "الفروع",
        "inputSchema": {"type": "object"},
    }
    print(for_openai(tool))
    print(for_anthropic(tool))
