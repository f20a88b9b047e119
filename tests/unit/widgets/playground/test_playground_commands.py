import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from labkit.playground.catalog import COMMANDS, ENTRIES, REQUESTS, TOUR
from labkit.playground.commands import MAX_LINE, perform
from labkit.playground.views import pretty
from toolcall.formats import call_from
from toolcall.model import answering_with


def play(*lines):
    """The last reply, with the state passed through JSON as the page passes it."""
    reply = {"state": None}
    for line in lines:
        reply = json.loads(json.dumps(perform(line, reply["state"]), allow_nan=False))
    return reply


def said(reply):
    return json.dumps(reply["blocks"], ensure_ascii=False)


def stage(reply):
    return reply["frames"][-1]


@pytest.mark.parametrize(
    ("key", "expected"), [("file", "الجمعة"), ("calc", "1024"), ("web", "شنقيط"), ("db", "المقدمة")]
)
def test_a_scenario_loads_and_its_call_runs(key, expected):
    scenario = f"/scenario {ENTRIES[key]['scenario']}"
    assert expected not in said(play(scenario))
    assert expected in said(play(scenario, f"/call {key}"))
    assert expected in said(play("/args {}", "/scenario db-query", "/call web", f"/call {key}"))


def test_call_uses_the_current_arguments():
    replaced = ["/scenario compute-power", '/args {"expression": "٣^٥"}']
    assert "243" not in said(play(*replaced)) + said(play(*replaced, "/validate"))
    assert "243" in said(play(*replaced, "/schema db", "/call calc"))


def test_an_invalid_payload_never_reaches_the_tool():
    reply = play('/args {"path": 42}', "/call file")
    assert not any(frame["reached"] or frame["valid"] for frame in reply["frames"])
    assert "`path`" in stage(reply)["observation"]["text"]


@pytest.mark.parametrize(
    ("key", "arguments"),
    [
        ("file", {"path": "../secrets.txt"}),
        ("file", {"path": "shortcut.txt"}),
        ("file", {"path": "م" * 200}),
        ("calc", {"expression": "9^9^9"}),
        ("db", {"sql": "SELECT * FROM secrets"}),
    ],
)
def test_a_valid_but_harmful_payload_is_refused_by_the_tool(key, arguments):
    reply = play(f"/call {key}", f"/args {json.dumps(arguments)}", "/call")
    assert stage(reply)["valid"]
    assert stage(reply)["observation"]["tone"] == "bad"
    assert not any(word in said(reply) for word in ("FAKE", "خطأ داخلي"))


def test_strict_is_off_at_first_and_after_a_reset():
    extra = '/args {"path": "hours.txt", "lang": "ar"}'
    assert "الجمعة" in said(play(extra, "/call"))
    assert not stage(play(extra, "/strict on"))["valid"]
    assert not stage(play(extra, "/strict on", "/call"))["reached"]
    assert stage(play(extra, "/strict on", "/strict off"))["valid"]
    assert play("/strict on", "/call db", "/reset")["state"] == play("/help")["state"]


@pytest.mark.parametrize("key", ENTRIES)
def test_one_example_in_three_is_broken(key):
    offers = play(f"/call {key}", "/example")["blocks"][-1]["offers"]
    calls = [stage(play(f"/call {key}", offer["line"], "/call")) for offer in offers]
    assert [call["observation"]["tone"] for call in calls] == ["observation", "observation", "bad"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  /CALL   Calc \n", "/call calc"),
        ("\u200f/call\u200e\u00a0calc.eval\u2069", "/call calc"),
        ("/ scenario Web_Search", "/scenario web-search"),
        ("/example ٣", "/example 3"),
        ('\ufeff/Args\u200f{"path":\u00a0\u200e"A  b"}\u200f', '/args {"path": "A  b"}'),
    ],
)
def test_untidy_lines_mean_the_same(typed, clean):
    assert play(typed) == play(clean)


@pytest.mark.parametrize(
    ("broken", "at", "cause"),
    [
        ('{"path": "a",}', ",", "فاصلة زائدة"),
        ("{“path”: 1}", "“", "الاقتباس"),
        ('{"k": ٣}', "٣", "0-9"),
        ('{"k": NaN}', "N", "NaN"),
        ('{"k": 1', "", "انتهى"),
    ],
)
def test_broken_json_gets_its_place_and_cause_and_loses_nothing(broken, at, cause):
    reply = play('/args {"path": "rules.txt"}', f"/args {broken}")
    message, fault, _ = reply["blocks"]
    assert cause in message["text"]
    assert f"العمود {len(fault['before']) + 1}" in message["text"]
    assert fault["at"] == at
    assert not stage(reply)["valid"]
    assert "rules.txt" in reply["state"]["text"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("/valdiate", "/validate"),
        ("/shema web", "/schema web"),
        ("/val", "/validate"),
        ("/استدع", "/call"),
        ("/تحقق", "/validate"),
        ("call db", "/call db"),
        ('{"path": "a"}', '/args {"path": "a"}'),
        ("/mcp", "/call file"),
    ],
)
def test_a_slip_is_offered_its_remedy(typed, offered):
    assert play(typed)["blocks"][-1]["offers"][0]["line"] == offered


def test_every_completion_is_understood():
    for name, command in COMMANDS.items():
        for option in command["options"] or ["{}" if name == "args" else ""]:
            assert play("/call", f"/{name} {option}")["blocks"][0].get("tone") != "bad"


def test_a_long_line_is_refused():
    assert str(MAX_LINE) in said(play("/args " + "[" * 1_000_000))


@pytest.mark.parametrize(
    "lines", [["/call file"], ["/call db"], ["/args {}", "/call"], ["احسب 6 × 7"]]
)
def test_mcp_messages_follow_the_official_schema(lines, shared_data):
    schema = json.loads((shared_data / "mcp-schema/schema/2026-07-28/schema.json").read_text())
    mcp = play(*lines, "/mcp")["blocks"][0]["formats"][0]
    request, response = json.loads(mcp["request"]), json.loads(mcp["response"])
    for kind, message in [
        ("CallToolRequest", request),
        ("JSONRPCResultResponse", response),
        ("CallToolResult", response["result"]),
    ]:
        Draft202012Validator({**schema, "$ref": f"#/$defs/{kind}"}).validate(message)
    assert request["id"] == response["id"]
    assert response["result"]["isError"] == ("/args {}" in lines)


def test_every_format_shows_the_last_call_under_a_legal_name():
    formats = play("/call calc", "/scenario db-query", "/mcp")["blocks"][0]["formats"]
    calls = {one["id"]: call_from(one["id"], json.loads(one["request"])) for one in formats}
    assert {name: call["function"]["name"] for name, call in calls.items()} == {
        **dict.fromkeys(("mcp", "gemini"), "calc.eval"),
        **dict.fromkeys(("chat", "responses", "anthropic"), "calc_eval"),
    }
    assert all("2^10" in one["request"] and "1024" in one["response"] for one in formats)


@pytest.mark.parametrize(
    ("line", "key", "fact"),
    list(zip(REQUESTS, ("calc", "web", "file", "db"), ("391", "6650", "14", "18"), strict=True)),
)
def test_the_suggested_requests_play_the_whole_loop(line, key, fact):
    reply = play(line)
    phases = [frame["phase"] for frame in reply["frames"]]
    assert phases == ["request", "call", "observation", "answer"]
    assert reply["state"]["key"] == key
    assert fact in next(block["text"] for block in reply["blocks"] if block.get("tone") == "model")


@pytest.mark.parametrize("key", ENTRIES)
def test_each_tour_step_is_noticed_whatever_the_tool(key):
    examples = [example["arguments"] for example in ENTRIES[key]["examples"]]
    values = {
        "tool": key,
        "broken": json.dumps(examples[-1]),
        "extra": json.dumps({**examples[0], "lang": "ar"}),
    }
    for step in TOUR:
        assert play(f"/call {key}", step["command"].format(**values))["steps"] == [step["id"]]


@given(
    st.lists(
        st.tuples(st.sampled_from(list(COMMANDS)), st.text('{}[]":, 1٢dbon\u200f\\', max_size=8)),
        min_size=1,
        max_size=4,
    )
)
def test_any_commands_get_a_reply(commands):
    assert play(*(f"/{name} {rest}" for name, rest in commands))["blocks"]


@given(
    st.recursive(
        st.none() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=8,
    )
)
def test_pretty_json_is_the_same_json(value):
    assert json.loads(pretty(value)) == value


class Scripted:
    """A model that misbehaves on cue, as a real one may."""

    def __init__(self, *replies):
        self.replies, self.seen = list(replies), []

    def respond(self, messages, tools, **options):
        self.seen.append([message["content"] for message in messages])
        return {"role": "assistant", **self.replies.pop(0)}


def calling(name, arguments):
    call = {"id": "x", "type": "function", "function": {"name": name, "arguments": arguments}}
    return {"content": None, "tool_calls": [call]}


def test_a_model_s_bad_calls_are_shown_and_the_loop_ends():
    bad = [calling("nope", "{}"), calling("calc_eval", '{"a'), calling("calc_eval", "{}")]
    with answering_with(Scripted(*bad)):
        reply = play("احسب")
    calls = [frame for frame in reply["frames"] if frame["phase"] == "call"]
    assert [frame["name"] for frame in calls] == ["nope", "calc.eval", "calc.eval"]
    assert not any(frame["valid"] or frame["reached"] for frame in calls)
    assert "توقفت" in said(reply)


def test_the_conversation_goes_with_each_request():
    model = Scripted({"content": "أي ملف؟"}, {"content": "حسنًا."}, {"content": "أهلًا."})
    with answering_with(model):
        play("اقرأ", "الأول", "مرحبا")
    assert model.seen[1:] == [
        ["اقرأ", "أي ملف؟", "الأول"],
        ["اقرأ", "أي ملف؟", "الأول", "حسنًا.", "مرحبا"],
    ]
