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
    agent = create_agent(model, tools)
    state = agent.invoke({"messages": request})
    return state["messages"][-1].text


server = MCPServer("library")


@server.tool()
def opening_hours() -> str:
    """يعيد مواعيد عمل المكتبة."""
    return "من التاسعة صباحًا إلى الثامنة مساءً"


@server.tool()
def delete_catalog() -> str:
    """يحذف فهرس الكتب كله."""
    return "حُذف الفهرس"


if __name__ == "__main__":
    request = "ما مواعيد عمل المكتبة؟"
    print(asyncio.run(ask(SimulatedChatModel(), server, ["opening_hours"], request)))
