"""The trace of a loop that an SDK ran, and its requests."""

import json

import pytest

from labkit.traces import draw_traces, exchanges
from toolcall.events import listening
from toolcall.provider import Provider

QUESTION = {"role": "user", "content": "ما حالة الطقس في تونس؟"}
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
FUNCTION = {"name": "get_weather", "description": "يعيد حالة الطقس في مدينة.", "parameters": SCHEMA}
KEY = "sk-never-shown-123"


@pytest.fixture
def events():
    with listening() as log:
        yield log


def send(provider, *messages, **options):
    body = {
        "model": "m",
        "messages": messages,
        "tools": [{"type": "function", "function": FUNCTION}],
    }
    headers = {"Authorization": f"Bearer {KEY}"}
    provider.handle("POST", "/v1/chat/completions", headers, json.dumps(body | options).encode())
    return provider.requests[-1].reply


def call_and_result(provider):
    call = send(provider, QUESTION)["choices"][0]["message"]
    return call, {"role": "tool", "tool_call_id": call["tool_calls"][0]["id"], "content": "غائم"}


def statuses(events):
    traces = draw_traces(events)["traces"]
    return [[each["status"][:3] for each in trace["exchanges"]] for trace in traces]


def test_retries_stay_in_their_loop_and_no_key_is_shown(events):
    provider = Provider(faults=["rate_limit", "ok", "server_error"])
    send(provider, QUESTION)
    turn = call_and_result(provider)
    send(provider, QUESTION, *turn)
    send(provider, QUESTION, *turn, stream=True)
    assert statuses(events) == [["429", "200", "500", "200"]]
    (trace,) = draw_traces(events)["traces"]
    kinds = [step["kind"] for step in trace["steps"]]
    assert kinds == ["request", "model", "call", "tool", "observation", "model", "answer"]
    first, *_, streamed = trace["exchanges"]
    assert not first["ok"]
    assert first["explanation"]
    assert streamed["events"].endswith("data: [DONE]")
    assert streamed["reply"] == ""
    assert KEY not in json.dumps(trace)


def test_another_question_does_not_join_a_failed_one(events):
    provider = Provider(faults=["quota"])
    send(provider, QUESTION)
    send(provider, {"role": "user", "content": "مرحبًا"})
    assert statuses(events) == [["429"], ["200"]]


def test_a_request_that_could_not_be_read_is_shown_with_the_reason(events):
    provider = Provider()
    call, _ = call_and_result(provider)
    send(provider, QUESTION, call)
    refused = draw_traces(events)["traces"][-1]["exchanges"][-1]
    assert refused["status"] == "400 Bad Request"
    assert refused["explanation"]
    assert "tool_call" in refused["reply"]


def test_a_long_run_keeps_its_first_requests_and_its_last(events):
    provider = Provider(faults=["server_error"] * 40)
    for _ in range(41):
        send(provider, QUESTION, user="x" * 30_000)
    (trace,) = draw_traces(events)["traces"]
    shown = trace["exchanges"]
    assert (trace["requests"], len(shown)) == (41, exchanges.MAX_EXCHANGES)
    assert (shown[-1]["number"], shown[-1]["ok"]) == (41, True)
    assert len(shown[0]["body"]) < exchanges.MAX_BODY_CHARACTERS + 20
