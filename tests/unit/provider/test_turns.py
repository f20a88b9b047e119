"""What a request asks of the model, and what the provider remembers."""

import json

import pytest
from tests.mock_model import MockModel, call_then_answer, calling
from tests.unit.provider.requests_in import (
    CITY,
    FORMATS,
    answered,
    definition,
    request,
    second_turn,
    send,
)

from toolcall import RemoteModel
from toolcall.events import listening
from toolcall.formats import choice_to
from toolcall.model import answering_with
from toolcall.provider import Provider
from toolcall.provider.turn.memory import Memory

TOOLS = [definition(), definition("get_time", CITY, "يعيد الوقت في مدينة.")]
BOTH = "ما الطقس في دبي؟ وما الوقت في فاس؟"


def called(kind, body):
    with listening() as events:
        assert send(Provider(), kind, body).status == 200
    assert [event["kind"] for event in events] == ["model", "http"]
    return [call["function"]["name"] for call in events[0]["reply"].get("tool_calls", ())]


@pytest.mark.parametrize("kind", FORMATS)
def test_every_tool_choice(kind):
    def under(choice, text):
        return called(kind, request(kind, text, TOOLS, **choice_to(kind, choice)))

    assert under("auto", BOTH) == ["get_weather", "get_time"]
    assert under("none", BOTH) == under("auto", "مرحبًا") == []
    assert len(under("required", "مرحبًا")) == 1
    named = {"type": "function", "function": {"name": "get_time"}}
    assert under(named, "ما الطقس في دبي؟") == ["get_time"]


@pytest.mark.parametrize("kind", ["chat", "responses", "anthropic"])
def test_parallel_calls_can_be_turned_off(kind):
    single = choice_to(kind, "auto", parallel_tool_calls=False)
    assert called(kind, request(kind, BOTH, TOOLS, **single)) == ["get_weather"]


def test_an_allowed_subset():
    subset = {"mode": "auto", "tools": [{"type": "function", "name": "get_time"}]}
    body = request("responses", BOTH, TOOLS, tool_choice={"type": "allowed_tools", **subset})
    assert set(called("responses", body)) == {"get_time"}


def test_strict_mode_writes_every_property():
    fields = {"city": {"type": "string"}, "days": {"type": ["integer", "null"]}}
    schema = {**CITY, "properties": fields, "required": [*fields], "additionalProperties": False}
    body = request("responses", tools=[definition(parameters=schema)])
    body["tools"][0]["strict"] = True
    [call] = send(Provider(), "responses", body).reply["output"]
    assert json.loads(call["arguments"]) == {"city": "دبي", "days": None}


def test_a_response_is_stored_unless_it_is_told_not_to_be():
    provider = Provider()
    for store, status in [(True, 200), (False, 400)]:
        reply = send(provider, "responses", request("responses", store=store)).reply
        result = answered("responses", request("responses"), reply)["input"][-1]
        body = request("responses", input=[result], previous_response_id=reply["id"])
        assert send(provider, "responses", body).status == status
    address = f"/v1/responses/{provider.requests[0].reply['id']}"
    statuses = [provider.handle(verb, address, {}, b"").status for verb in ("GET", "DELETE", "GET")]
    assert statuses == [200, 200, 404]


def test_the_agent_that_takes_over_does_the_work():
    provider, handoff = Provider(), definition("transfer_to_weather", {}, "يجيب عن الطقس.")
    body = request("responses", tools=[handoff])
    body = answered("responses", body, send(provider, "responses", body).reply)
    assert called("responses", {**body, "tools": request("responses")["tools"]}) == ["get_weather"]


def test_a_wrapped_gemini_result_is_read_as_its_value():
    provider, body = second_turn("gemini")
    body["contents"][-1]["parts"][0]["functionResponse"]["response"] = {"return_value": "غائم"}
    assert send(provider, "gemini", body).messages[-1]["content"] == "غائم"


def test_memory_is_bounded():
    memory = Memory(limit=5000)
    for number in range(100):
        memory.put(str(number), "x" * 1000)
    assert [name for name in range(100) if memory.get(str(name))] == [96, 97, 98, 99]


def test_a_long_prefix_is_cached_until_it_changes_or_expires():
    provider = Provider()

    def cached(system):
        block = {"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}
        claude = send(provider, "anthropic", request("anthropic", system=[block])).reply["usage"]
        gpt = send(provider, "responses", request("responses", instructions=system)).reply["usage"]
        return claude["cache_read_input_tokens"] > 0, gpt["input_tokens_details"][
            "cached_tokens"
        ] > 0

    long = "أجب بإيجاز. " * 400
    assert [cached(text) for text in ("أجب.", "أجب.", long, f"!{long}")] == [(False, False)] * 4
    assert cached(long) == (True, True)
    provider.clock.advance(301)
    assert cached(long) == (False, True)


def test_keys_are_masked():
    provider, headers = Provider(), {"Authorization": "Bearer sk-1234", "X-Api-Key": "sk-1234"}
    provider.handle("GET", "/v1beta/models?key=sk-1234", headers, b"")
    assert "sk-1234" not in repr(provider.requests)


def test_a_real_model_answers_in_another_format_and_gets_its_own_fields_back():
    provider, body = Provider(), request("anthropic")
    with MockModel() as mock, answering_with(RemoteModel(mock.url, "small")):
        mock.answer = lambda _: {**calling("get_weather", city="دبي"), "reasoning_content": "أفكر"}
        following = answered("anthropic", body, send(provider, "anthropic", body).reply)
        mock.answer = call_then_answer()
        exchange = send(provider, "anthropic", following)
        assert (exchange.real_model, exchange.reply["stop_reason"]) == ("small", "end_turn")
        assert mock.requests[1]["body"]["messages"][1]["reasoning_content"] == "أفكر"

        cut = {"message": {"content": "الجو"}, "finish_reason": "length"}
        mock.send(json.dumps({"choices": [cut]}))
        exchange = send(provider, "anthropic", body)
        assert (exchange.real_model, exchange.reply["stop_reason"]) == ("small", "max_tokens")
        mock.fail(401)
        assert send(provider, "anthropic", body).status == 502
