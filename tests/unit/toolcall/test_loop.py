import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolcall import Tool, run_loop
from toolcall.approval import ApprovalQueue
from toolcall.events import listening

SCHEMA = {"type": "object", "properties": {"to": {"type": "string"}}, "required": ["to"]}
GOOD = '{"to": "سارة"}'


def call(call_id, name="send", arguments=GOOD):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


class Scripted:
    """Makes the given turns of calls, then answers."""

    def __init__(self, *turns):
        self.turns, self.choices = list(turns), []

    def respond(self, messages, tools, *, tool_choice="auto", parallel_tool_calls=True):
        assert_all_answered(messages)
        self.choices.append(tool_choice)
        if self.turns:
            return {"role": "assistant", "content": None, "tool_calls": self.turns.pop(0)}
        return {"role": "assistant", "content": "تم"}


def assert_all_answered(messages):
    asked = [one["id"] for message in messages for one in message.get("tool_calls", ())]
    answered = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    assert sorted(answered) == sorted(set(asked)) == sorted(asked)


def world():
    sent = []
    return sent, [
        Tool("send", "يرسل.", SCHEMA, lambda to: sent.append(to) or "أُرسلت"),
        Tool("time", "الوقت.", {"type": "object"}, lambda: "12:00"),
        Tool("crash", "يفشل.", {"type": "object"}, lambda: 1 / 0),
    ]


def test_a_plain_function_runs_and_the_trace_holds_everything():
    def send(to: str):
        """يرسل."""
        return {"to": to}

    with listening() as events:
        trace = run_loop(Scripted([call("c1")]), [send], "أرسل", system="كن موجزًا")
    roles = [message["role"] for message in trace.messages]
    assert roles == ["system", "user", "assistant", "tool", "assistant"]
    assert (trace.answer, trace.stop, trace.messages[3]["content"]) == ("تم", "answer", GOOD)
    assert trace.calls[0].arguments == trace.calls[0].result == {"to": "سارة"}
    assert [event["kind"] for event in events] == ["validation", "loop"]


@pytest.mark.parametrize(
    ("made", "named"),
    [
        (call("c1", arguments='{"to": "سار'), "العمود 8"),
        (call("c1", arguments='{"to": "x",}'), "فاصلة زائدة"),
        (call("c1", arguments=""), "`to`"),
        (call("c1", "sned"), "`send`، `time`"),
        ({"id": "c1"}, "`send`"),
    ],
)
def test_a_bad_call_does_not_run_and_the_model_is_told_why(made, named):
    sent, tools = world()
    result = run_loop(Scripted([made]), tools, "x").messages[2]
    assert (sent, result["tool_call_id"]) == ([], "c1")
    assert named in json.loads(result["content"])["error"]


def test_one_failed_parallel_call_leaves_the_others_answered():
    trace = run_loop(Scripted([call("c1", "time", ""), call("c2", "crash", "")]), world()[1], "x")
    assert [(one.id, one.ok) for one in trace.calls] == [("c1", True), ("c2", False)]
    assert isinstance(trace.calls[1].exception, ZeroDivisionError)


def test_limits():
    good, bad = [call("c")], [call("c", "crash")]
    stopped = run_loop(Scripted(*[good] * 9), world()[1], "x", max_steps=3)
    assert (stopped.stop, stopped.answer, len(stopped.calls)) == ("max_steps", None, 3)
    stopped = run_loop(Scripted(*[bad] * 9), world()[1], "x", max_retries=2)
    assert (stopped.stop, stopped.resume().steps) == ("max_retries", 3)
    assert run_loop(Scripted(bad, bad, good, bad, bad), world()[1], "x").stop == "answer"


def test_a_forced_choice_holds_until_a_turn_succeeds():
    sent, tools = world()
    model = Scripted([call("a")], [call("b", "time", "")])
    run_loop(model, tools, "x", tool_choice="time")
    forced = {"type": "function", "function": {"name": "time"}}
    assert (model.choices, sent) == ([forced, forced, "auto"], [])
    with pytest.raises(ValueError, match="`time`"):
        run_loop(model, tools, "x", tool_choice="clock")


@pytest.mark.parametrize(
    ("options", "runs"), [({"tool_choice": "none"}, 0), ({"parallel_tool_calls": False}, 1)]
)
def test_settings_hold_when_the_model_ignores_them(options, runs):
    sent, tools = world()
    run_loop(Scripted([call("a"), call("b")]), tools, "x", **options)
    assert len(sent) == runs


CALLS = st.builds(
    call,
    st.sampled_from(["a", "call_1", "", None]),
    st.sampled_from(["send", "time", "crash", "nope"]),
    st.sampled_from([GOOD, "", "{", "[]", None, {"to": "x"}]),
)
TURNS = st.lists(st.lists(CALLS, min_size=1, max_size=3), max_size=4)


@given(TURNS, st.integers(1, 4), st.integers(0, 2))
def test_every_call_gets_one_result(turns, steps, retries):
    trace = run_loop(Scripted(*turns), world()[1], "x", max_steps=steps, max_retries=retries)
    assert_all_answered(trace.messages)
    assert trace.steps <= steps


@given(TURNS, st.randoms())
def test_exactly_the_approved_calls_run(turns, random):
    (sent, tools), queue, approved = world(), ApprovalQueue(needs={"send"}), []
    trace = run_loop(Scripted(*turns), tools, "x", approvals=queue)
    while trace.stop == "pending":
        assert trace.resume().stop == "pending"
        waiting = random.choice(queue.pending)
        if random.random() < 0.5:
            approved.append(waiting.arguments["to"])
            queue.approve(waiting.call_id)
        else:
            queue.refuse(waiting.call_id)
        trace.resume()
    assert sent == approved
    assert_all_answered(trace.messages)


def test_an_approval_covers_the_shown_arguments_once():
    (sent, tools), queue = world(), ApprovalQueue(needs="send")
    trace = run_loop(Scripted([call("a")], [call("a")]), tools, "x", approvals=queue)
    queue.pending[0].arguments["to"] = "غريب"
    trace.messages[1]["tool_calls"][0]["function"]["arguments"] = '{"to": "غريب"}'
    queue.approve("a")
    with pytest.raises(ValueError, match="`a`"):
        queue.approve("a")
    assert (trace.resume().stop, sent) == ("pending", ["سارة"])


def test_other_arguments_under_an_approved_id_are_refused():
    queue = ApprovalQueue()
    assert queue.review("a", "pay", {"n": 1}) == "wait"
    queue.approve("a")
    assert [queue.review("a", "pay", {"n": n}) for n in (True, 1, 1)] == ["refuse", "run", "wait"]


def test_two_runs_share_a_queue_without_sharing_an_approval():
    (sent, tools), queue = world(), ApprovalQueue()
    first, second = (run_loop(Scripted([call("a")]), tools, "x", approvals=queue) for _ in range(2))
    queue.approve("a")
    assert (second.resume().stop, first.resume().stop, sent) == ("pending", "answer", ["سارة"])


@pytest.mark.parametrize(
    "needs", [lambda *_: 1 / 0, lambda *_: None, None, world()[1][:1], world()[1][0]]
)
def test_the_queue_fails_closed(needs):
    assert ApprovalQueue(needs).review("a", "send", {}) == "wait"
