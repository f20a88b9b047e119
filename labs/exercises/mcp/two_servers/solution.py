import asyncio

from mcp import Client
from mcp.server import MCPServer
from mcp.types import Tool

from toolcall.formats import Names


def definition(name: str, tool: Tool) -> dict:
    function = {
        "name": name,
        "description": tool.description or "",
        "parameters": tool.input_schema,
    }
    return {"type": "function", "function": function}


async def gather_tools(clients: dict) -> tuple[list, dict]:
    found = {}
    for label, client in clients.items():
        cursor = None
        while True:
            page = await client.list_tools(cursor=cursor)
            for tool in page.tools:
                found[f"{label}.{tool.name}"] = (label, tool)
            cursor = page.next_cursor
            if cursor is None:
                break
    names = Names(found)
    definitions, routes = [], {}
    for full, (label, tool) in found.items():
        name = names.outward(full)
        definitions.append(definition(name, tool))
        routes[name] = (label, tool.name)
    return definitions, routes


def search(query: str) -> str:
    """يبحث."""
    return query


async def main() -> None:
    books, news = MCPServer("books"), MCPServer("news")
    books.add_tool(search)
    news.add_tool(search)
    async with Client(books) as first, Client(news) as second:
        _, routes = await gather_tools({"books": first, "news": second})
    print(routes)


if __name__ == "__main__":
    asyncio.run(main())
