import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolcall import RemoteModel
from toolcall.remote import RemoteError

ASK = [{"role": "user", "content": "كيف الجو في فاس وتونس؟"}]
TOOLS = [{"name": name} for name in ("weather", "clock")]
FES, TUNIS = '{"city": "فاس", "on": {"day": 1}}', '{"city": "تونس"}'
BOTH = [("weather", FES), ("weather", TUNIS)]


def event(delta, finish=None):
    chunk = {"choices": [{"delta": delta, "finish_reason": finish}]}
    return f"data: {json.dumps(chunk, ensure_ascii=False)}\n\n"


def piece(arguments="", name=None, **fields):
    return event({"tool_calls": [{**fields, "function": {"name": name, "arguments": arguments}}]})


END = event({}, "stop") + "data: [DONE]\n\n"


def reply_to(text, key=None, **options):
    class Canned(RemoteModel):
        def post(self, headers, body, on_line=None):
            assert json.loads(body)["stream"]
            return 200, text

    return Canned("localhost", "small", key, stream=True, **options).respond(ASK, TOOLS)


def calls_in(*events):
    calls = reply_to("".join(events) + END)["tool_calls"]
    assert len({call["id"] for call in calls}) == len(calls)
    return [tuple(call["function"].values()) for call in calls]


@given(
    cities=st.lists(st.text('فاس{}"\\ \u2028', max_size=4), min_size=1, max_size=4),
    index=st.sampled_from(["counted", "zero", "absent"]),
    ids=st.sampled_from(["first", "every", "absent", "shared"]),
    repeats_name=st.booleans(),
    size=st.integers(1, 40),
    random=st.randoms(use_true_random=False),
)
def test_calls_come_out_whole_and_apart(cities, index, ids, repeats_name, size, random):
    texts = [json.dumps({"c": c, "n": {"n": n}}, ensure_ascii=False) for n, c in enumerate(cities)]
    queues = []
    for number, text in enumerate(texts):
        place = {"counted": {"index": number}, "zero": {"index": 0}, "absent": {}}[index]
        key = {"absent": None, "shared": "same"}.get(ids, f"id{number}")
        later = {"name": "weather" if repeats_name else None, "id": key if ids == "every" else None}
        parts = [piece(text[at : at + size], **later, **place) for at in range(0, len(text), size)]
        queues.append([piece("", "weather", id=key, **place), *parts])
    if index == "counted" or ids == "every":
        events = [queue.pop(0) for queue in queues]
        while any(queues):
            events.append(random.choice([queue for queue in queues if queue]).pop(0))
    else:
        events = [sent for queue in queues for sent in queue]
    assert calls_in(*events) == [("weather", text) for text in texts]


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([piece(FES, "weather", index=0), piece(TUNIS, "weather", index=0)], BOTH),
        ([piece(json.loads(FES), "weather", id=""), piece(TUNIS, "weather", id="")], BOTH),
        ([piece("", "clock"), piece("", "weather"), piece(TUNIS)], [("clock", "{}"), BOTH[1]]),
        ([piece("{}", "weather", id="a"), piece(FES[:5]), piece(FES[5:])], BOTH[:1]),
        ([piece(FES, "weather", id="a"), piece(FES, "weather", id="a")], BOTH[:1]),
        ([piece("", "wea", index=0), piece(FES, "ther", index=0)], BOTH[:1]),
        ([piece(FES[:5], "weather", index=0), piece(FES[5:], index=1)], BOTH[:1]),
        ([piece(FES[:5], "weather", index=0, id="a"), piece(FES[5:], index=0, id="b")], BOTH[:1]),
        ([piece('{"city": ', "weather", index=0)], [("weather", '{"city": ')]),
    ],
)
def test_each_servers_habit(events, expected):
    assert calls_in(*events) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (piece(FES[:5], "weather"), "cut"),
        (piece(FES, "weather") + 'data: {"choi', "cut"),
        (piece(FES[:5], "weather") + event({}, "length"), "length"),
        (event({"content": "الجو"}) + 'data: {"error": {"code": 429, "message": "x"}}\n\n', "rate"),
        ("data: {oops}\n\n" + END, "malformed"),
        (piece("{", "weather") + piece("{", "clock") + piece("}") + piece("}") + END, "malformed"),
        (piece("", "weather") + piece("", "clock") + piece(FES) + piece(TUNIS) + END, "malformed"),
    ],
)
def test_a_stream_that_is_no_reply(text, cause):
    with pytest.raises(RemoteError) as raised:
        reply_to(text)
    assert raised.value.cause == cause


def test_reasoning_and_signatures_survive_comments_and_crlf():
    thought = event({"reasoning_content": "أف"}) + event({"reasoning_content": "كر"})
    text = f": waiting\n\n{thought}{piece(FES, 'weather', extra_content={'signature': 's'})}{END}"
    reply = reply_to(text.replace("\n", "\r\n"))
    assert reply["reasoning_content"] == "أفكر"
    assert reply["tool_calls"][0]["extra_content"] == {"signature": "s"}


def test_a_key_split_across_pieces_is_hidden():
    shown, text = [], "مفتاحك sk-12345678 لا sk"
    stream = "".join(event({"content": letter}) for letter in text) + END
    reply = reply_to(stream, "sk-12345678", on_text=shown.append)
    assert "".join(shown) == reply["content"] == "مفتاحك [المفتاح] لا sk"


def test_text_is_shown_before_the_reply_ends():
    shown, seen = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream; charset=utf-8")
            self.end_headers()
            self.wfile.write(event({"content": "الجو "}).encode())
            if seen.wait(10):
                self.wfile.write((event({"content": "مشمس"}) + END).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request).start()
        address = f"127.0.0.1:{server.server_port}"
        model = RemoteModel(address, "small", on_text=lambda text: (shown.append(text), seen.set()))
        assert model.respond(ASK)["content"] == "الجو مشمس"
    assert shown == ["الجو ", "مشمس"]


def test_a_server_that_does_not_stream_is_shown_whole(mock):
    shown = []
    assert [RemoteModel(mock.url, "small", on_text=shown.append).respond(ASK)["content"]] == shown
