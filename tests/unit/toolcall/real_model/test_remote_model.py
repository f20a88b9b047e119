import json
import re
import subprocess
import sys
import traceback

import pytest
from tests.mock_model import MockModel, call_then_answer, calling, dead_address, saying

from istidaa.paths import LAB_PACKAGES
from toolcall import RemoteModel, run_loop, tool
from toolcall.remote import RemoteError

KEY = "sk-test/Abc123+xyz789"
ASK = [{"role": "user", "content": "كيف الجو في صنعاء؟"}]


@tool(name="weather.now")
def weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


@tool
def clock() -> str:
    """يعيد الوقت."""
    return "12:00"


def failure_of(url, **options):
    with pytest.raises(RemoteError) as raised:
        RemoteModel(url, "small", KEY, **options).respond(ASK, [weather])
    assert re.search("[ء-ي]{3}", raised.value.message)
    assert "Abc123" not in "".join(traceback.format_exception(raised.value))
    return raised.value


def test_a_whole_loop_runs_with_legal_names_on_the_wire(mock):
    mock.answer = call_then_answer(city="صنعاء")
    trace = run_loop(RemoteModel(mock.url, "small", KEY), [weather], ASK)
    assert trace.answer == "قال الخادم: مشمس في صنعاء"
    assert [call.name for call in trace.calls] == ["weather.now"]
    last = mock.requests[-1]
    assert last["headers"]["authorization"] == f"Bearer {KEY}"
    assert last["body"]["model"] == "small"
    assert "weather.now" not in json.dumps(last["body"])
    _, asked, result = last["body"]["messages"]
    assert asked["tool_calls"][0]["id"] == result["tool_call_id"]


def test_without_a_key_or_tools_neither_is_sent(mock):
    RemoteModel(mock.url, "small", " ").respond(ASK, None)
    assert "authorization" not in mock.requests[0]["headers"]
    assert mock.requests[0]["body"].keys() == {"model", "messages", "stream"}


def test_a_forced_tool_is_the_only_one_offered(mock):
    choice = {"type": "function", "function": {"name": "clock"}}
    model = RemoteModel(mock.url, "small")
    model.respond(ASK, [weather, clock], tool_choice=choice, parallel_tool_calls=False)
    body = mock.requests[0]["body"]
    assert [offered["function"]["name"] for offered in body["tools"]] == ["clock"]
    assert (body["tool_choice"], body["parallel_tool_calls"]) == ("required", False)
    with pytest.raises(ValueError, match="absent"):
        model.respond(ASK, [clock], tool_choice="absent")


def test_loose_replies_get_the_usual_shape(mock):
    loose = [
        {"function": {"name": "clock"}},
        {"id": "call_1", "function": {"name": "weather_now", "arguments": {"city": "فاس"}}},
        {"id": "x", "function": {"name": "invented", "arguments": '{"a": '}},
    ]
    mock.answer = lambda _: {"content": [{"type": "text", "text": "لحظة"}], "tool_calls": loose}
    reply = RemoteModel(mock.url, "small").respond(ASK, [weather, clock])
    assert reply["content"] == "لحظة"
    assert [(call["id"], *call["function"].values()) for call in reply["tool_calls"]] == [
        ("call_1", "clock", "{}"),
        ("call_2", "weather.now", '{"city": "فاس"}'),
        ("x", "invented", '{"a": '),
    ]


@pytest.mark.parametrize(
    ("status", "said", "cause", "remedy"),
    [
        (401, "Incorrect API key provided: sk-test/Abc123***", "key", "انسخه"),
        (403, "", "key", "انسخه"),
        (429, f"Rate limit reached for {KEY}", "rate", "انتظر"),
        (404, "model 'small' not found", "model", "ollama pull"),
        (404, "File Not Found", "address", "/v1"),
        (400, "small does not support tools", "tools", "اختر نموذجًا"),
        (500, "tools param requires --jinja flag", "tools", "--jinja"),
        (400, "request exceeds the available context size", "context", "وسّع السياق"),
        (400, f"{'x' * 285} {KEY}", "refused", "راجع"),
        (503, "Loading model", "server", "Loading model"),
        (200, "upstream failed", "server", "upstream failed"),
    ],
)
def test_each_refusal_has_its_own_remedy(mock, status, said, cause, remedy):
    mock.fail(status, said)
    error = failure_of(mock.url)
    assert error.cause == cause
    assert remedy in error.message


def replying(message):
    return json.dumps({"choices": [{"message": message}]})


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<html>مرحبًا</html>",
        '{"choices": [{"mess',
        "[]",
        '{"choices": []}',
        '{"choices": [{"message": "hello"}]}',
        replying({}),
        replying({"content": 5}),
        replying({"tool_calls": "clock"}),
        replying({"tool_calls": [{"function": {}}]}),
        "[" * 100_000,
        replying({"content": "x" * 2_100_000}),
    ],
    ids=lambda text: ascii(text[:50]),
)
def test_a_malformed_reply(mock, text):
    mock.send(text)
    assert failure_of(mock.url).cause == "malformed"


def test_a_reply_that_ran_out_of_room_before_it_began(mock):
    mock.send(json.dumps({"choices": [{"message": {"content": ""}, "finish_reason": "length"}]}))
    assert failure_of(mock.url).cause == "context"


def test_a_wrong_address(mock):
    with dead_address() as url:
        assert failure_of(url).cause == "unreachable"
    assert failure_of(f"{mock.url}/wrong").cause == "address"


def test_a_timeout(mock):
    mock.hang = True
    assert failure_of(mock.url, timeout=0.05).cause == "timeout"


def test_the_key_does_not_follow_a_redirect(mock):
    with MockModel() as elsewhere:
        mock.send("", 307, Location=f"{elsewhere.url}/chat/completions")
        assert failure_of(mock.url).cause == "address"
        assert elsewhere.requests == []


def test_an_echoed_key_is_hidden_however_it_is_spelled(mock):
    escaped = "".join(f"\\u{ord(letter):04x}" for letter in KEY)
    mock.send(f'{{"error": {{"seen": ["{escaped}"]}}}}', 500)
    assert "[المفتاح]" in failure_of(mock.url).message
    mock.send(f"bad header: Bearer {KEY}", 500)
    assert "[المفتاح]" in failure_of(mock.url).message
    mock.reset()
    mock.answer = lambda _: calling("clock", note=KEY) | saying(f"مفتاحك {KEY}")
    reply = RemoteModel(mock.url, "small", KEY).respond(ASK, [clock])
    assert reply["content"] == "مفتاحك [المفتاح]"
    assert json.loads(reply["tool_calls"][0]["function"]["arguments"]) == {"note": "[المفتاح]"}


def test_a_placeholder_key_spoils_no_reply(mock):
    mock.answer = lambda _: calling("clock", hour=1) | saying("contest 1")
    for key in ("1", "test"):
        assert RemoteModel(mock.url, "small", key).respond(ASK, [clock])["content"] == "contest 1"


def test_it_needs_only_the_standard_library(mock):
    code = (
        "from toolcall import RemoteModel\n"
        f"print(ascii(RemoteModel({mock.url!r}, 'm').respond({ASK!a})['content']))"
    )
    bare = subprocess.run([sys.executable, "-S", "-c", code], cwd=LAB_PACKAGES, capture_output=True)
    assert bare.stdout.decode().strip() == ascii("قال الخادم: كيف الجو في صنعاء؟"), bare.stderr
