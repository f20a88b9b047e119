"""MCP, LangChain and CrewAI."""

from istidaa.runtime.libraries.library import Library

_MCP = """
from mcp import Client
from mcp.server.mcpserver import MCPServer
"""
_MCP_USE = """
server = MCPServer("probe")

@server.tool()
def add(a: int) -> int:
    "Adds."
    return a + 1

async def talk():
    async with Client(server) as client:
        await client.list_tools()
        await client.call_tool("add", {"a": 1})

import asyncio
asyncio.run(talk())
"""

_LANGCHAIN = """
from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_core.language_models import BaseChatModel
"""
_LANGCHAIN_USE = """
import langchain.agents.middleware, langchain.messages
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage

class Model(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self

@tool
def add(a: int) -> int:
    "Adds."
    return a + 1

call = AIMessage("", tool_calls=[{"name": "add", "args": {"a": 1}, "id": "1"}])
create_agent(Model(messages=iter([call, AIMessage("2")])), [add]).invoke({"messages": ["1"]})
"""

# The first agent builds LangChain's schemas. Made in the setup, that work is in the snapshot.
_FIRST_AGENT = """
from toolcall.langchain_model import SimulatedChatModel

@tool
def add(a: int) -> int:
    "Adds."
    return a + 1

create_agent(SimulatedChatModel(), [add])
"""

_ADAPTER = "from langchain.mcp import MCPAdapter\n"
_ADAPTER_USE = """
async def adapt():
    async with MCPAdapter(server) as adapter:
        await (await adapter.list_tools())[0].ainvoke({"a": 1})

asyncio.run(adapt())
"""

_CREWAI = """
from crewai import Agent, BaseLLM, Crew, Task
from crewai.tools import BaseTool, tool
"""
_CREWAI_USE = """
class Model(BaseLLM):
    def call(self, *arguments, **options):
        return "Final Answer: 2"

agent = Agent(role="a", goal="b", backstory="c", llm=Model(model="probe"))
task = Task(description="d", expected_output="e", agent=agent)
Crew(agents=[agent], tasks=[task]).kickoff()
"""

FRAMEWORKS = [
    # What labkit.compat does to the larger libraries, kept out of the first download.
    Library(
        "patches",
        "بايثون",
        owns=r"^labkit/compat/(libraries/(?!.*(rpds|threads|__init__))|.*lazy_imports)",
    ),
    Library(
        "mcp",
        "MCP",
        triggers=("mcp", "mcp_types", "labkit.inspector.session", "labkit.inspector.wire"),
        needs=("patches", "jsonschema", "pydantic"),
        setup=_MCP,
        probe=_MCP + _MCP_USE,
        owns=r"^labkit/inspector/(?!__init__|standalone|remote/)",
        framework=True,
    ),
    Library(
        "mcp_http",
        "MCP عبر HTTP",
        triggers=("labkit.inspector.remote",),
        needs=("patches", "jsonschema", "pydantic", "mcp"),
        owns=r"^labkit/inspector/remote/",
    ),
    Library(
        "langchain",
        "LangChain",
        triggers=("langchain", "langchain_core", "langgraph"),
        needs=("patches", "pydantic"),
        setup=_LANGCHAIN,
        probe=_LANGCHAIN + _LANGCHAIN_USE,
        framework=True,
    ),
    Library(
        "langchain_model",
        "LangChain",
        triggers=("toolcall.langchain_model",),
        needs=("patches", "pydantic", "model", "langchain"),
        setup=_LANGCHAIN + _FIRST_AGENT,
    ),
    Library(
        "adapter",
        "LangChain وMCP",
        triggers=("langchain.mcp", "fastmcp"),
        needs=("patches", "jsonschema", "pydantic", "mcp", "langchain"),
        setup=_ADAPTER,
        probe=_MCP + _MCP_USE + _ADAPTER + _ADAPTER_USE,
        framework=True,
    ),
    Library(
        "crewai",
        "CrewAI",
        triggers=("crewai", "crewai_tools"),
        needs=("patches", "jsonschema", "pydantic"),
        setup=_CREWAI,
        probe=_CREWAI + _CREWAI_USE,
        framework=True,
    ),
]
