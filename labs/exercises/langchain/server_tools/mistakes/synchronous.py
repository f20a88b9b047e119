# message: `ainvoke`
import asyncio
import warnings

from langchain.agents import create_agent
from langchain.chat_models import BaseChatModel
from mcp.server import MCPServer

from toolcall.langchain_model import SimulatedChatModel

with warnings.catch_warnings(action="ignore"):  # تحذير الإصدار التجريبي
    from langchain.mcp import MCPAdapter


async def ask(model: BaseChatModel, server: MCPServer, allowed: list[str], request: str) -> str:
    async with MCPAdapter(server) as adapter:
        tools = await adapter.list_tools()
    chosen = [item for item in tools if item.name in allowed]
    agent = create_agent(model, chosen)
    state = agent.invoke({"messages": [{"role": "user", "content": request}]})
    return state["messages"][-1].text
