def twins(tools: dict[str, list[str]], name: str) -> list[str]:
    wanted = set(tools[name])
    found = []
    for other, arguments in tools.items():
        if other != name and set(arguments) == wanted:
            found.append(other)
    return found


TOOLS = {
    "read_page": ["url", "language"],
    "summarize_page": ["language", "url"],
    "save_link": ["url"],
    "search": ["query", "language"],
}
print(twins(TOOLS, "read_page"))
