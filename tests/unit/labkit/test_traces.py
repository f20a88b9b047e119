import json

import pytest

from labkit import demo
from labkit.runner import decide, run
from labkit.traces import MAX_TRACES
from labworld import office

SETUP = '''
from labworld import office
from toolcall import SimulatedModel, execute_call, run_loop, tool
from toolcall.approval import ApprovalQueue

@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    office.save_note(city, "الطقس")
    return "غائم"

ASK = "ما حالة الطقس في تونس؟"
'''
WHOLE = ["request", "model", "call", "validation", "tool", "observation", "model", "answer"]


def kinds(trace):
    return [step["kind"] for step in trace["steps"]]


def test_our_loop_is_drawn_whole():
    (trace,) = run(SETUP + "run_loop(SimulatedModel(), [get_weather], ASK)")["traces"]
    assert kinds(trace) == WHOLE
    assert trace["steps"][1]["choices"][0]["scores"][0]["name"] == "get_weather"
    used = [step["context"] for step in trace["steps"]]
    assert used == sorted(used)
    assert 0 < used[0] < used[-1]


def test_a_learners_own_loop_is_drawn_the_same():
    own = """
messages = [{"role": "user", "content": ASK}]
while (reply := SimulatedModel().respond(messages, [get_weather.definition])).get("tool_calls"):
    messages += [reply, *(execute_call(call, [get_weather]) for call in reply["tool_calls"])]
"""
    (trace,) = run(SETUP + own)["traces"]
    assert kinds(trace) == WHOLE


def test_a_refused_call_shows_no_tool_step():
    code = "run_loop(SimulatedModel(faults=['missing_field']), [get_weather], ASK, max_retries=0)"
    (trace,) = run(SETUP + code)["traces"]
    assert kinds(trace) == ["request", "model", "call", "validation", "observation", "stop"]
    assert "`city`" in trace["steps"][3]["text"]


def test_equal_runs_stay_apart_and_many_are_counted():
    result = run(SETUP + "for _ in range(9): run_loop(SimulatedModel(), [get_weather], ASK)")
    assert [kinds(trace) for trace in result["traces"]] == [WHOLE] * MAX_TRACES
    assert result["more_traces"] == 9 - MAX_TRACES


@pytest.mark.parametrize("approved", [True, False])
def test_a_waiting_call_is_decided_once(approved):
    code = "run_loop(SimulatedModel(), [get_weather], ASK, approvals=ApprovalQueue())"
    (trace,) = run(SETUP + code)["traces"]
    waiting = trace["steps"][-1]
    assert (waiting["kind"], office.notebook) == ("pending", [])

    (after,) = decide(trace["id"], waiting["call_id"], approved)["traces"]
    assert kinds(after)[-1] == "answer"
    assert ("tool" in kinds(after)) is approved
    assert decide(trace["id"], waiting["call_id"], True)["state"] == "error"
    assert len(office.notebook) == int(approved)


def test_the_home_pages_examples_really_work():
    calls = [json.loads(demo.ask(request)[1]["text"]) for request in demo.REQUESTS]
    assert calls == [
        {"city": "عمّان"},
        {"amount": 250, "source": "USD", "target": "AED"},
        {"expression": "17 * 23"},
    ]
