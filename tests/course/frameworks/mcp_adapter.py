import asyncio
import warnings

from fastmcp import FastMCP
from langchain.agents import create_agent
from mcp.server import MCPServer

from toolcall.langchain_model import SimulatedChatModel

with warnings.catch_warnings(action="ignore"):  # It is in beta, and says so.
    from langchain.mcp import MCPAdapter


def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


async def main(server):
    server.tool()(get_weather)
    async with MCPAdapter(server) as adapter:
        tools = await adapter.list_tools()
    agent = create_agent(SimulatedChatModel(), tools)
    state = await agent.ainvoke({"messages": "ما حالة الطقس في دمشق؟"})
    print([(message.type, message.text) for message in state["messages"]])


asyncio.run(main(MCPServer("weather")))
asyncio.run(main(FastMCP("weather")))
