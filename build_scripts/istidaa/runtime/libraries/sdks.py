"""The providers' SDKs, and the frameworks over them. Each is probed with a whole tool loop."""

from istidaa.runtime.libraries.library import Library

_TOOL = '''
import asyncio

def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return "مشمس"

question = "ما حالة الطقس في عمّان؟"
messages = [{"role": "user", "content": question}]
schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
function = {"name": "get_weather", "description": get_weather.__doc__, "parameters": schema}
'''
# A first request builds the SDK's models. Made during the setup, that work is in the snapshot.
_FORGET = "import labkit.compat, labkit.traces; labkit.compat.reset()\n"

_OPENAI = """
import openai
client = openai.OpenAI()
chat = {"model": "m", "messages": messages, "tools": [{"type": "function", "function": function}]}
flat = {"model": "m", "input": question, "tools": [{"type": "function", **function}]}
client.chat.completions.create(**chat)
client.responses.create(**flat)
"""
_OPENAI_USE = """
from pydantic import create_model
Shape = create_model("Shape", city=(str, ...))
typed = {**chat, "tools": [openai.pydantic_function_tool(Shape)]}
client.chat.completions.parse(**typed, response_format=Shape)
client.responses.parse(model="m", input=question, text_format=Shape)
with client.chat.completions.stream(**typed) as stream:
    stream.get_final_completion()
with client.responses.stream(**flat) as stream:
    stream.get_final_response()
client.models.list()
asyncio.run(openai.AsyncOpenAI().chat.completions.create(**chat))
client.responses.create(**flat, extra_headers={"x-simulate-fault": "rate_limit, ok"})
"""

_ANTHROPIC = """
import anthropic
client = anthropic.Anthropic()
request = {"model": "m", "max_tokens": 1024, "messages": messages}
tools = [{"name": "get_weather", "description": get_weather.__doc__, "input_schema": schema}]
client.messages.create(**request, tools=tools)
"""
_ANTHROPIC_USE = """
with client.messages.stream(**request, tools=tools) as stream:
    stream.get_final_message()
client.messages.count_tokens(model="m", messages=messages)
for streams in (False, True):
    runner = client.beta.messages.tool_runner
    runner(**request, tools=[anthropic.beta_tool(get_weather)], stream=streams).until_done()
asyncio.run(anthropic.AsyncAnthropic().messages.create(**request))
"""

_GEMINI = """
from google import genai
client = genai.Client()
client.chats.create(model="m", config={"tools": [get_weather]}).send_message(question)
"""
_GEMINI_USE = """
request = {"model": "m", "contents": question, "config": {"tools": [get_weather]}}
list(client.models.generate_content_stream(**request))
asyncio.run(client.aio.models.generate_content(**request))
"""

# `run_sync` needs the thread's loop as a lab finds it.
_AS_IN_A_LAB = "labkit.compat.reset()\n"

_AGENTS = "from agents import Agent, Runner, function_tool\n"
_AGENTS_USE = """
from agents import SQLiteSession
agent = Agent(name="a", tools=[function_tool(get_weather)])
Runner.run_sync(agent, question, session=SQLiteSession("probe"))
"""

_PYDANTIC_AI = "from pydantic_ai import Agent\nimport pydantic_ai.models.openai\n"
_PYDANTIC_AI_USE = """
for name in ("openai:gpt-5.5", "openai-chat:gpt-5.5"):
    Agent(name, tools=[get_weather]).run_sync(question)
"""

_LANGCHAIN_USE = """
from langchain.agents import create_agent
create_agent({model!r}, [get_weather]).invoke({{"messages": messages}})
"""

_BELOW = ("patches", "jsonschema", "pydantic", "model", "provider")


def _sdk(
    name: str, label: str, trigger: str, setup: str, use: str, over: tuple[str, ...] = ()
) -> Library:
    return Library(
        name,
        label,
        triggers=(trigger,),
        needs=(*_BELOW, *over),
        setup=_TOOL + setup + _FORGET,
        probe=_TOOL + setup + use,
        framework=True,
    )


SDKS = [
    Library(
        "provider",
        "المزوّد المحاكى",
        triggers=("toolcall.provider", "labkit.served"),
        needs=("model",),
        setup="import toolcall.provider",
        probe="import toolcall.provider",
        owns=r"^toolcall/provider/|^labkit/served|^labkit/traces/.*exchanges",
    ),
    _sdk("openai", "OpenAI", "openai", _OPENAI, _OPENAI_USE),
    _sdk("anthropic", "Anthropic", "anthropic", _ANTHROPIC, _ANTHROPIC_USE),
    _sdk("gemini", "Gemini", "google.genai", _GEMINI, _GEMINI_USE),
    _sdk(
        "agents", "OpenAI Agents", "agents", _AGENTS, _AS_IN_A_LAB + _AGENTS_USE, over=("openai",)
    ),
    _sdk(
        "pydantic_ai",
        "Pydantic AI",
        "pydantic_ai",
        _PYDANTIC_AI,
        _AS_IN_A_LAB + _PYDANTIC_AI_USE,
        over=("openai",),
    ),
    *(
        _sdk(
            f"langchain_{name}",
            f"LangChain و{label}",
            f"langchain_{name}",
            f"import langchain_{name}\n",
            _LANGCHAIN_USE.format(model=f"{name}:{model}"),
            over=("langchain", name),
        )
        for name, label, model in [
            ("openai", "OpenAI", "gpt-6.1-sol"),
            ("anthropic", "Anthropic", "claude-sonnet-5-5"),
        ]
    ),
]
