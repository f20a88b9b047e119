"""Each real SDK completes a two-tool loop, over a socket and in process."""

import asyncio
import json

import anthropic
import openai
import pytest
from google import genai
from pydantic import BaseModel

from toolcall import tool
from toolcall.formats import definition_to
from toolcall.provider import simulate

QUESTION = "ما الطقس في عمّان؟ وكم سعر الذهب؟"
USER = {"role": "user", "content": QUESTION}
CLAUDE = {"model": "claude-sonnet-5", "max_tokens": 2000}


def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة.

    Args:
        city: اسم المدينة.
    """
    return f"مشمس في {city}"


def get_gold_price() -> str:
    """يعيد سعر الذهب."""
    return "الغرام 85 دينارًا"


FUNCTIONS = {function.__name__: function for function in (get_weather, get_gold_price)}


def tools_for(provider):
    return [definition_to(provider, tool(one).definition) for one in FUNCTIONS.values()]


def is_complete(text):
    return "مشمس في عمّان" in text and "85" in text


@pytest.fixture(params=["served", "in process"], autouse=True)
def provider(request, monkeypatch):
    if request.param == "served":
        for name, value in request.getfixturevalue("served").items():
            monkeypatch.setenv(name, value)
        yield
    else:
        with simulate():
            yield


def final(manager, method):
    with manager as stream:
        return getattr(stream, method)()


async def final_async(manager, method):
    async with manager as stream:
        return await getattr(stream, method)()


def asker(mode, blocking, waiting, path, method):
    """One request, made in one of the four ways that the OpenAI and Anthropic SDKs share."""

    def resource(client):
        for name in path.split("."):
            client = getattr(client, name)
        return client

    async def ask_async(request):
        async with waiting() as client:
            if mode == "async":
                return await resource(client).create(**request)
            return await final_async(resource(client).stream(**request), method)

    def ask(**request):
        if mode.startswith("async"):
            return asyncio.run(ask_async(request))
        with blocking() as client:
            if mode == "sync":
                return resource(client).create(**request)
            return final(resource(client).stream(**request), method)

    return ask


every_mode = pytest.mark.parametrize("mode", ["sync", "stream", "async", "async stream"])


@every_mode
def test_chat_completions(mode):
    ask = asker(mode, openai.OpenAI, openai.AsyncOpenAI, "chat.completions", "get_final_completion")
    messages = [USER]
    for _ in range(4):
        message = (
            ask(model="gpt-6.1-sol", messages=messages, tools=tools_for("chat")).choices[0].message
        )
        messages.append(message)
        for call in message.tool_calls or ():
            result = FUNCTIONS[call.function.name](**json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        if not message.tool_calls:
            break
    assert is_complete(message.content)


@every_mode
@pytest.mark.parametrize("stored", [True, False])
def test_responses(mode, stored):
    ask = asker(mode, openai.OpenAI, openai.AsyncOpenAI, "responses", "get_final_response")
    request = {"input": [USER], "tools": tools_for("responses"), "reasoning": {"effort": "low"}}
    for _ in range(4):
        response = ask(model="gpt-6.1-sol", **request)
        results = [
            {
                "type": "function_call_output",
                "call_id": item.call_id,
                "output": FUNCTIONS[item.name](**json.loads(item.arguments)),
            }
            for item in response.output
            if item.type == "function_call"
        ]
        if not results:
            break
        if stored:
            request |= {"previous_response_id": response.id, "input": results}
        else:
            request["input"] += [*response.output, *results]
    assert is_complete(response.output_text)


@every_mode
def test_anthropic_messages(mode):
    ask = asker(
        mode, anthropic.Anthropic, anthropic.AsyncAnthropic, "messages", "get_final_message"
    )
    messages = [USER]
    for _ in range(4):
        reply = ask(
            **CLAUDE, messages=messages, tools=tools_for("anthropic"), thinking={"type": "adaptive"}
        )
        if reply.stop_reason != "tool_use":
            break
        results = [
            {
                "type": "tool_result",
                "tool_use_id": use.id,
                "content": FUNCTIONS[use.name](**use.input),
            }
            for use in reply.content
            if use.type == "tool_use"
        ]
        messages += [
            {"role": "assistant", "content": reply.content},
            {"role": "user", "content": results},
        ]
    assert is_complete(reply.content[-1].text)


@pytest.mark.parametrize("stream", [False, True])
def test_anthropic_tool_runner(stream):
    runner = anthropic.Anthropic().beta.messages.tool_runner(
        **CLAUDE, messages=[USER], tools=map(anthropic.beta_tool, FUNCTIONS.values()), stream=stream
    )
    assert is_complete(runner.until_done().content[0].text)


@every_mode
def test_gemini_calls_functions_by_itself(mode):
    client = genai.Client()
    config = {"tools": list(FUNCTIONS.values())}

    async def ask_async():
        chat = client.aio.chats.create(model="gemini-3-flash", config=config)
        if mode == "async":
            return [await chat.send_message(QUESTION)]
        return [piece async for piece in await chat.send_message_stream(QUESTION)]

    if mode.startswith("async"):
        pieces = asyncio.run(ask_async())
    else:
        chat = client.chats.create(model="gemini-3-flash", config=config)
        pieces = (
            [chat.send_message(QUESTION)] if mode == "sync" else chat.send_message_stream(QUESTION)
        )
    assert is_complete("".join(piece.text or "" for piece in pieces))


@pytest.mark.parametrize("stream", [False, True])
def test_openai_agents(stream):
    from agents import Agent, OpenAIResponsesModel, Runner, function_tool

    model = OpenAIResponsesModel("gpt-6.1-sol", openai.AsyncOpenAI())
    agent = Agent("مساعد", model=model, tools=list(map(function_tool, FUNCTIONS.values())))

    async def streamed():
        result = Runner.run_streamed(agent, QUESTION)
        assert len([event async for event in result.stream_events()]) > 10
        return result

    result = asyncio.run(streamed()) if stream else Runner.run_sync(agent, QUESTION)
    assert is_complete(result.final_output)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    "model",
    [
        "openai:gpt-6.1-sol",
        "openai-chat:gpt-5",
        "anthropic:claude-sonnet-5",
        "google:gemini-3-flash",
    ],
)
def test_pydantic_ai(model, stream):
    from pydantic_ai import Agent

    agent = Agent(model, tools=list(FUNCTIONS.values()))

    async def run():
        async with agent:
            if not stream:
                return (await agent.run(QUESTION)).output
            async with agent.run_stream(QUESTION) as result:
                return await result.get_output()

    assert is_complete(asyncio.run(run()))


@pytest.mark.parametrize("mode", ["sync", "async stream"])
@pytest.mark.parametrize("kind", ["chat", "responses", "anthropic"])
def test_langchain(kind, mode):
    from langchain.agents import create_agent
    from langchain_anthropic import ChatAnthropic
    from langchain_openai import ChatOpenAI

    if kind == "anthropic":
        model = ChatAnthropic(**CLAUDE, streaming=mode != "sync")
    else:
        model = ChatOpenAI(
            model="gpt-6.1-sol", use_responses_api=kind == "responses", streaming=mode != "sync"
        )
    agent, state = create_agent(model, list(FUNCTIONS.values())), {"messages": [USER]}
    result = agent.invoke(state) if mode == "sync" else asyncio.run(agent.ainvoke(state))
    assert is_complete(result["messages"][-1].text)


class Trip(BaseModel):
    """رحلة يطلبها المسافر."""

    city: str
    nights: int


def test_structured_outputs():
    request = "أريد رحلة إلى دبي لمدة 3 ليال"
    messages = [{"role": "user", "content": request}]
    client, google = openai.OpenAI(), genai.Client()
    chat = client.chat.completions.parse(
        model="gpt-6.1-sol", messages=messages, response_format=Trip
    )
    claude = anthropic.Anthropic().messages.parse(**CLAUDE, messages=messages, output_format=Trip)
    config = {"response_mime_type": "application/json", "response_schema": Trip}
    assert [
        chat.choices[0].message.parsed,
        client.responses.parse(model="gpt-6.1-sol", input=request, text_format=Trip).output_parsed,
        claude.parsed_output,
        google.models.generate_content(model="gemini-3", contents=request, config=config).parsed,
    ] == [Trip(city="دبي", nights=3)] * 4
