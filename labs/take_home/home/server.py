"""Serves the agent's tools over MCP, with the official SDK."""

import asyncio
from typing import Any

from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from toolcall.calls import Tools, attempt, toolbox

# An MCP client calls tools without `ask`, so a tool that needs approval must stay off this list.
SERVED = ("search_pages", "read_page", "query_library", "save_note")


def make_server(tools: Tools) -> Server[Any]:
    served = {name: tool for name, tool in toolbox(tools).items() if name in SERVED}

    async def list_tools(context: object, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(name=name, description=tool.description, input_schema=tool.parameters)
                for name, tool in served.items()
            ]
        )

    async def call_tool(
        context: object, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        call = {"function": {"name": params.name, "arguments": params.arguments}}
        outcome = attempt(call, served, strict=False)
        assert outcome is not None  # Only an approval queue holds a call back.
        text = types.TextContent(type="text", text=outcome.error or outcome.content)
        return types.CallToolResult(content=[text], is_error=not outcome.ok)

    return Server("research-agent", on_list_tools=list_tools, on_call_tool=call_tool)


def serve(tools: Tools) -> None:
    server = make_server(tools)

    async def run() -> None:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    asyncio.run(run())
