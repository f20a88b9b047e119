"""The units in which the page fetches Python, and what makes it fetch each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Library:
    name: str
    label: str
    # Importing one of these dotted names fetches the library first.
    triggers: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    # Runs on the device before a snapshot is taken. It must open nothing and keep no state.
    setup: str = ""
    # Runs in the build. The files that it reads make up the library's packs.
    probe: str = ""
    # A pattern for our own files that only this library ships.
    owns: str = ""
    framework: bool = False


_JSONSCHEMA_PROBE = """
import jsonschema, referencing.jsonschema
jsonschema.Draft202012Validator.check_schema({"type": "object"})
"""

_PYDANTIC = "from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model\n"
_PYDANTIC_USE = """
from typing import Literal
create_model("Probe", unit=(Literal["c", "f"], Field("c"))).model_json_schema()
"""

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

# Each comes after those it needs. The first is always loaded.
LIBRARIES = [
    Library(
        "python",
        "بايثون",
        setup="import labkit.worker.host, labkit.runner, labkit.grading, labkit.errors",
        # The build adds whatever our own packages import from the standard library.
        probe="import collections, dataclasses, datetime, decimal, json, math, random, re, string",
    ),
    Library(
        "jsonschema",
        "jsonschema",
        triggers=(
            "jsonschema",
            "referencing",
            "toolcall.validate",
            "toolcall.run_loop",
            "toolcall.execute_call",
        ),
        setup="import toolcall.validation",
        probe=_JSONSCHEMA_PROBE,
    ),
    Library(
        "pydantic",
        "pydantic",
        triggers=("pydantic", "pydantic_core", "toolcall.tool"),
        setup=_PYDANTIC + _PYDANTIC_USE,
        probe=_PYDANTIC + _PYDANTIC_USE + "import docstring_parser",
    ),
    Library(
        "model",
        "النموذج المحاكى",
        triggers=("toolcall.SimulatedModel", "toolcall.model"),
        setup="import toolcall.model.simulated",
        owns=r"^toolcall/model/",
    ),
    Library("world", "بيانات الدروس", triggers=("labworld",), owns=r"^labworld/"),
    Library(
        "mcp",
        "MCP",
        triggers=("mcp", "mcp_types", "labkit.inspector.session", "labkit.inspector.wire"),
        needs=("jsonschema", "pydantic"),
        setup=_MCP,
        probe=_MCP + _MCP_USE,
        owns=r"^labkit/inspector/(?!__init__|standalone)",
        framework=True,
    ),
    Library(
        "langchain",
        "LangChain",
        triggers=("langchain", "langchain_core", "langgraph"),
        needs=("pydantic",),
        setup=_LANGCHAIN,
        probe=_LANGCHAIN + _LANGCHAIN_USE,
        framework=True,
    ),
    Library(
        "adapter",
        "LangChain وMCP",
        triggers=("langchain.mcp", "fastmcp"),
        needs=("jsonschema", "pydantic", "mcp", "langchain"),
        setup=_ADAPTER,
        probe=_MCP + _MCP_USE + _ADAPTER + _ADAPTER_USE,
        framework=True,
    ),
    Library(
        "crewai",
        "CrewAI",
        triggers=("crewai", "crewai_tools"),
        needs=("jsonschema", "pydantic"),
        setup=_CREWAI,
        probe=_CREWAI + _CREWAI_USE,
        framework=True,
    ),
]
