"""Every reply and event is one that the SDK's own types describe, with nothing left over."""

import json
from functools import cache

import pytest
from anthropic import types as claude
from google.genai import types as google
from openai import types as gpt
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import Response, ResponseStreamEvent
from pydantic import BaseModel, TypeAdapter
from tests.unit.provider.requests_in import FORMATS, THINKING, answered, request, send

from toolcall.provider import FAULTS, Provider

TYPES = {
    "chat": (ChatCompletion, ChatCompletionChunk),
    "responses": (Response, ResponseStreamEvent),
    "anthropic": (claude.Message, claude.RawMessageStreamEvent),
    "gemini": (google.GenerateContentResponse, google.GenerateContentResponse),
}
adapter = cache(TypeAdapter)


def undeclared(value):
    if isinstance(value, BaseModel):
        yield from value.model_extra or ()
        value = list(vars(value).values())
    for item in value if isinstance(value, list) else ():
        yield from undeclared(item)


def validate(kind, value):
    assert list(undeclared(adapter(kind).validate_json(json.dumps(value), strict=True))) == []


def check(exchange):
    whole, event = TYPES[exchange.format]
    assert exchange.status == 200, exchange.reply
    validate(whole, exchange.reply)
    # Gemini's calls come in one event, so a stream cut before it has none.
    assert exchange.events or (exchange.format, exchange.fault) == ("gemini", "short_stream")
    for sent in exchange.events:
        # The SDKs read these two themselves, and have no type for them.
        if sent["data"] != "[DONE]" and sent["event"] != "ping":
            validate(event, sent["data"])


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("thinks", [False, True])
@pytest.mark.parametrize("fault", ["ok", "token_limit", "refusal", "short_stream"])
def test_calls_and_answers(kind, thinks, fault):
    more = {"stream_options": {"include_usage": True}} if kind == "chat" else {}
    body = request(kind, **more, **(THINKING[kind] if thinks else {}))
    provider = Provider(faults=["ok", fault, fault, fault])
    following = answered(kind, body, send(provider, kind, body).reply)
    check(send(provider, kind, following, stream=True))
    check(send(provider, kind, body, stream=True))
    check(send(provider, kind, request(kind, "ما الطقس في دبي وفي فاس؟"), stream=True))


def test_the_validation_can_fail():
    reply = send(Provider(), "chat", request("chat")).reply
    with pytest.raises(AssertionError):
        validate(ChatCompletion, {**reply, "usage": {**reply["usage"], "invented": 1}})
    with pytest.raises(ValueError, match="created"):
        validate(ChatCompletion, {**reply, "created": "1"})


@pytest.mark.parametrize("fault", list(FAULTS)[1:7])
def test_errors(fault):
    def error(kind):
        return send(Provider(faults=[fault]), kind, request(kind)).reply

    validate(gpt.ErrorObject, error("chat")["error"])
    validate(claude.ErrorResponse, error("anthropic"))


@pytest.mark.parametrize(
    ("kind", "expected"), [("responses", ResponseStreamEvent), ("anthropic", claude.ErrorResponse)]
)
def test_an_error_inside_a_stream(kind, expected):
    exchange = send(Provider(faults=["stream_error"]), kind, request(kind), stream=True)
    validate(expected, exchange.events[-1]["data"])


def test_models():
    provider = Provider()
    for headers, expected in [({}, gpt.Model), ({"anthropic-version": "1"}, claude.ModelInfo)]:
        provider.handle("GET", "/v1/models", headers, b"")
        validate(expected, provider.requests[-1].reply["data"][0])
