# message: الصفحات التالية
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
            cursor = None
            if cursor is None:
                break
    names = Names(found)
    definitions, routes = [], {}
    for full, (label, tool) in found.items():
        name = names.outward(full)
        definitions.append(definition(name, tool))
        routes[name] = (label, tool.name)
    return definitions, routes
