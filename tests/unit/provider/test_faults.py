import asyncio
import time

import anthropic
import httpx2
import openai
import pytest
from google import genai
from tests.unit.provider.requests_in import FORMATS, request, send

from toolcall.provider import FAULT_HEADER, Provider, simulate, skip_waits


def ask(**options):
    return openai.OpenAI(**options).chat.completions.create(**request("chat"))


def test_an_sdk_honours_retry_after_on_the_skipped_clock():
    with simulate(faults=["rate_limit=37", "server_error"]) as provider:
        start = time.monotonic()
        assert ask().choices[0].finish_reason == "tool_calls"
        assert time.monotonic() - start >= 37
    assert [exchange.status for exchange in provider.requests] == [429, 500, 200]
    assert (provider.waits[0], len(provider.waits)) == (37, 2)


def test_an_async_sdk_does_too():
    with simulate(faults=["rate_limit=41"]) as provider:
        asyncio.run(anthropic.AsyncAnthropic().messages.create(**request("anthropic")))
    assert provider.waits == [41]


def test_only_a_backoff_is_skipped_unless_all_waits_are():
    with simulate() as provider:
        ask()
        time.sleep(0.001)
    with skip_waits() as clock:
        time.sleep(500)
    assert (provider.waits, clock.waits) == ([], [500])


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ("rate_limit", openai.RateLimitError),
        ("bad_key", openai.AuthenticationError),
        ("overloaded", openai.InternalServerError),
        ("timeout", openai.APITimeoutError),
        ("cut_stream", openai.APIConnectionError),
    ],
)
def test_each_fault_is_the_sdks_own_error(fault, error):
    with simulate(faults=[fault]), pytest.raises(error):
        ask(max_retries=0)


def test_each_provider_has_its_own_statuses():
    with simulate(faults=["overloaded", "bad_key"]):
        with pytest.raises(anthropic.APIStatusError) as raised:
            anthropic.Anthropic(max_retries=0).messages.create(**request("anthropic"))
        assert raised.value.status_code == 529
        client = genai.Client()
        with pytest.raises(genai.errors.ClientError, match="400 INVALID_ARGUMENT"):
            client.models.generate_content(model="gemini-3-flash", contents="مرحبًا")


def test_a_cut_stream_ends_inside_the_arguments():
    pieces = []
    with simulate(faults=["cut_stream"]) as provider:
        stream = openai.OpenAI().chat.completions.create(**request("chat"), stream=True)
        calls = (call for chunk in stream for call in chunk.choices[0].delta.tool_calls or ())
        with pytest.raises((httpx2.RemoteProtocolError, openai.APIConnectionError)):
            pieces.extend(call.function.arguments for call in calls)
    [call] = provider.requests[0].reply["choices"][0]["message"]["tool_calls"]
    assert 0 < len("".join(pieces)) < len(call["function"]["arguments"])


@pytest.mark.parametrize(
    ("kind", "cut", "declined"),
    list(
        zip(
            FORMATS,
            ("'length'", "'reason': 'max_output_tokens'", "'max_tokens'", "MAX_TOKENS"),
            ("'refusal': 'عذرًا", "'type': 'refusal'", "'stop_reason': 'refusal'", "SAFETY"),
            strict=True,
        )
    ),
)
def test_stop_reasons(kind, cut, declined):
    provider = Provider(faults=["token_limit", "refusal"])
    assert cut in str(send(provider, kind, request(kind)).reply)
    assert declined in str(send(provider, kind, request(kind)).reply)


def test_the_header_goes_round_for_each_request():
    provider, headers = Provider(), {FAULT_HEADER.upper(): "Rate_Limit = 3, ok"}
    sent = [send(provider, "chat", request("chat"), headers=headers) for _ in range(4)]
    assert [exchange.status for exchange in sent] == [429, 200, 429, 200]
    assert sent[0].reply_headers["retry-after"] == "3"
    assert send(provider, "chat", request("chat"), headers={FAULT_HEADER: "fire"}).status == 400
