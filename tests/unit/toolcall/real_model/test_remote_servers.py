"""What particular servers refuse, need or send."""

import json
import re

import pytest
from pydantic import BaseModel
from tests.mock_model import call_then_answer, calling

from labkit.real_model.trial import try_out
from toolcall import RemoteModel, run_loop, tool
from toolcall.remote import RemoteError
from toolcall.remote.settings import read_address, read_extra

ASK = [{"role": "user", "content": "كم الساعة؟"}]


@tool
def clock() -> str:
    """يعيد الوقت."""
    return "12:00"


def failure_of(model):
    with pytest.raises(RemoteError) as raised:
        model.respond(ASK, [clock])
    return raised.value


def test_only_what_differs_from_the_defaults_is_sent(mock):
    RemoteModel(mock.url, "o4-mini").respond(ASK, [clock])
    assert mock.requests[0]["body"].keys() == {"model", "messages", "tools", "stream"}
    extra = {"reasoning_effort": "none", "parallel_tool_calls": None}
    RemoteModel(mock.url, "m", extra_body=extra).respond(ASK, [clock], parallel_tool_calls=False)
    body = mock.requests[1]["body"]
    assert (body["reasoning_effort"], "parallel_tool_calls" in body) == ("none", False)


def test_extra_fields_as_people_type_them():
    for typed in ('{"seed": 1}', '\u200f "seed": 1,\r\n', '\ufeff{"seed": 1} '):
        assert read_extra(typed) == {"seed": 1}
    assert read_extra(" ") == {}
    for typed in ("seed=1", "[1]", "{'seed': 1}", '{"tools": []}'):
        with pytest.raises(RemoteError, match="الحقول الإضافية"):
            read_extra(typed)


def test_reasoning_goes_back_and_broken_arguments_do_not(mock):
    first = {**calling("clock"), "reasoning_content": ""}
    first["tool_calls"][0]["function"]["arguments"] = '{"zone": '
    mock.answer = lambda body: first if len(body["messages"]) == 1 else call_then_answer()(body)
    trace = run_loop(RemoteModel(mock.url, "small"), [clock], ASK)
    _, asked, result = mock.requests[1]["body"]["messages"]
    assert (asked["reasoning_content"], asked["tool_calls"][0]["function"]["arguments"]) == (
        "",
        "{}",
    )
    assert "JSON" in result["content"]
    assert trace.messages[1]["tool_calls"][0]["function"]["arguments"] == '{"zone": '


def test_the_trial_fails_if_the_result_is_refused(mock):
    def answer(_):
        mock.fail(400, "Missing reasoning_content")
        return calling("add")

    mock.answer = answer
    assert try_out({"address": mock.url, "model": "small"})["failure"]["cause"] == "refused"


def test_references_are_inlined_unless_they_recur(mock):
    class Place(BaseModel):
        city: str

    class Trip(BaseModel):
        to: Place

    tree = {"type": "object", "properties": {"child": {"$ref": "#"}}}
    tools = [
        {"name": "a", "parameters": Trip.model_json_schema()},
        {"name": "b", "parameters": tree},
    ]
    RemoteModel(mock.url, "small").respond(ASK, tools)
    trip, sent = (one["function"]["parameters"] for one in mock.requests[0]["body"]["tools"])
    assert (list(trip["properties"]["to"]["properties"]), sent) == (["city"], tree)


def stopping(reason, **more):
    return {"choices": [{"message": {"content": "الساعة"}, "finish_reason": reason, **more}]}


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (200, stopping("length"), "length"),
        (200, stopping("content_filter"), "filtered"),
        (200, {"choices": [{"finish_reason": "content_filter"}]}, "filtered"),
        (200, stopping("error"), "server"),
        (200, stopping("stop", error={"code": 429, "message": "busy"}), "rate"),
        (400, [{"error": {"message": "API key not valid. Please pass a valid API key."}}], "key"),
        (403, {"error": {"message": "Country, region, or territory not supported"}}, "forbidden"),
        (403, {"error": {"message": "Invalid API key"}}, "key"),
    ],
)
def test_a_failure_is_named_for_what_it_is(mock, status, body, cause):
    mock.send(json.dumps(body), status)
    assert failure_of(RemoteModel(mock.url, "small", "sk-12345678")).cause == cause


def test_a_short_retry_after_is_waited_for_and_a_long_one_is_reported(mock):
    model, waits = RemoteModel(mock.url, "small"), []
    model.wait = waits.append
    mock.send("", 429, **{"Retry-After": 3})
    assert (failure_of(model).retry_after, waits, len(mock.requests)) == (3, [3, 3], 3)
    mock.send("", 503, **{"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (failure_of(model).retry_after > 1000, len(mock.requests)) == (True, 4)
    mock.send("", 429, **{"Retry-After": 1})
    model.wait = lambda _: mock.reset()
    assert model.respond(ASK, [clock])["tool_calls"]


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("", "/openai/v1/chat/completions"),
        ("/openai/v1/", "/openai/v1/chat/completions"),
        (
            "/openai/deployments/x?api-version=1",
            "/openai/deployments/x/chat/completions?api-version=1",
        ),
        ("/models/chat/completions?api-version=1", "/models/chat/completions?api-version=1"),
    ],
)
def test_azures_addresses(typed, path):
    host = "https://mine.openai.azure.com"
    assert read_address(host + typed) == read_address(host + path) == host + path


def test_mistral_gets_ids_of_its_own_kind(mock):
    for name, pattern in [("mistral-small", "[a-z0-9]{9}"), ("small", "call_mock")]:
        run_loop(RemoteModel(mock.url, name), [clock], ASK)
        _, asked, result = mock.requests[-1]["body"]["messages"]
        assert asked["tool_calls"][0]["id"] == result["tool_call_id"]
        assert re.fullmatch(pattern, result["tool_call_id"])
