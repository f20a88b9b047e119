def twins(tools: dict[str, list[str]], name: str) -> list[str]:
    return list(tools)


TOOLS = {
    "read_page": ["url", "language"],
    "summarize_page": ["language", "url"],
    "save_link": ["url"],
    "search": ["query", "language"],
}
print(twins(TOOLS, "read_page"))
