"""A run that is saved and resumed, and the context that the model never sees."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from labkit.scripted import ScriptedModel
from toolcall import Tool, ToolContext, execute_call, restore_run, run_loop, save_run, tool
from toolcall.approval import ApprovalQueue
from toolcall.calls import REFUSED, REPEATED


@dataclass
class User:
    name: str


LAILA = User("ليلى")


@pytest.fixture
def paid():
    return []


@pytest.fixture
def tools(paid):
    def pay(amount: int, user: ToolContext[User]) -> dict:
        """يدفع مبلغًا."""
        paid.append((user.name, amount))
        return {"paid": amount}

    def balance() -> dict:
        """يعيد الرصيد."""
        return {"balance": 900}

    return [pay, balance]


@pytest.fixture
def waiting(tools):
    model = ScriptedModel([("balance", {}), ("pay", {"amount": 50})])
    return run_loop(model, tools, "ادفع 50", approvals=ApprovalQueue({"pay"}), context=LAILA)


@pytest.fixture
def submit(tools, tmp_path):
    def submit(saved, decision="approve"):
        queue = ApprovalQueue({"pay"}, ledger=tmp_path / "ledger.db")
        trace = restore_run(saved, ScriptedModel(), tools, approvals=queue, context=LAILA)
        getattr(queue, decision)(queue.pending[0].call_id)
        return trace.resume()

    return submit


def test_a_restored_run_goes_on_where_it_stopped(waiting, submit, paid):
    trace = submit(save_run(waiting))
    assert (trace.stop, trace.steps, paid) == ("answer", 2, [("ليلى", 50)])
    assert [call.result for call in trace.calls] == [{"balance": 900}, {"paid": 50}]
    assert trace.messages[: len(waiting.messages)] == waiting.messages


def test_an_approval_submitted_many_times_at_once_runs_once(waiting, submit, paid):
    with ThreadPoolExecutor(6) as threads:
        traces = list(threads.map(submit, [save_run(waiting)] * 6))
    assert paid == [("ليلى", 50)]
    assert [trace.calls[-1].error for trace in traces].count(REPEATED) == 5


def test_a_stale_approval_does_not_overturn_a_refusal(waiting, submit, paid):
    saved = save_run(waiting)
    assert submit(saved, "refuse").calls[-1].error == REFUSED
    assert submit(saved).calls[-1].error == REPEATED
    assert paid == []


def test_arguments_changed_after_they_were_shown_do_not_run(waiting, submit, paid):
    run = json.loads(save_run(waiting))
    run["waiting"][0]["function"]["arguments"] = '{"amount": 5000}'
    assert submit(json.dumps(run)).calls[-1].error == REFUSED
    assert paid == []


def test_another_process_shares_the_ledger(waiting, submit, paid, tmp_path):
    program = """
import sys
from labkit.scripted import ScriptedModel
from toolcall import Tool, restore_run
from toolcall.approval import ApprovalQueue
pay = Tool("pay", "pays", {"properties": {"amount": {}}}, lambda amount: print("paid", amount))
queue = ApprovalQueue(ledger=sys.argv[1])
trace = restore_run(sys.stdin.buffer.read(), ScriptedModel(), [pay], approvals=queue)
queue.approve(queue.pending[0].call_id)
trace.resume()
"""
    saved = save_run(waiting)
    command = [sys.executable, "-c", program, tmp_path / "ledger.db"]
    done = subprocess.run(command, input=saved.encode("utf-8-sig"), capture_output=True, check=True)
    assert done.stdout.split() == [b"paid", b"50"]
    assert submit(saved).calls[-1].error == REPEATED
    assert paid == []


def test_the_messages_alone_bring_their_pending_call_back(waiting, tools, paid):
    queue = ApprovalQueue({"pay"})
    messages = json.loads(json.dumps(waiting.messages))
    trace = run_loop(ScriptedModel(), tools, messages, approvals=queue, context=LAILA)
    assert (trace.stop, trace.calls, paid) == ("pending", [], [])
    assert [call.arguments for call in queue.pending] == [{"amount": 50}]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"approvals": None}, "approvals="),
        ({"approvals": ApprovalQueue({"pay"})}, "ledger="),
        ({"context": None}, "context="),
        ({"tools": []}, "pay"),
        ({"saved": '{"format": 1, "mess'}, "JSON"),
        ({"saved": "[]"}, "save_run"),
    ],
)
def test_a_restore_that_would_be_unsafe_names_the_cause(waiting, tools, changes, cause):
    queue = ApprovalQueue(ledger=lambda key: True)
    given = {"saved": save_run(waiting), "tools": tools, "approvals": queue, "context": LAILA}
    with pytest.raises(ValueError, match=cause):
        restore_run(model=ScriptedModel(), **given | changes)


def test_the_model_neither_sees_nor_sets_the_context(tools, paid):
    model = ScriptedModel([("pay", {"amount": 5, "user": {"name": "سامي"}})])
    trace = run_loop(model, tools, "ادفع", context=LAILA)
    assert paid == [("ليلى", 5)]
    assert list(model.offered[0]["function"]["parameters"]["properties"]) == ["amount"]
    assert "ليلى" not in save_run(trace)


@pytest.mark.parametrize("hint", [ToolContext, ToolContext[User] | None, "ToolContext[User]"])
def test_every_spelling_of_the_mark_hides_the_parameter(hint):
    def greet(user: hint, word: str) -> str:
        """يحيّي المستخدم.

        Args:
            user: المستخدم الحالي.
            word: التحية.
        """
        return f"{word} {user.name}"

    made = tool(greet)
    call = {"id": "1", "function": {"name": "greet", "arguments": '{"word": "أهلًا"}'}}
    assert "user" not in json.dumps(made.definition)
    assert execute_call(call, [made], context=LAILA)["content"] == "أهلًا ليلى"


def test_a_tool_made_by_hand_names_its_context_parameter():
    made = Tool("me", "يعيد اسمي.", {}, lambda user: user.name, context_parameters=("user",))
    call = {"id": "1", "function": {"name": "me", "arguments": ""}}
    assert execute_call(call, [made], context=LAILA)["content"] == "ليلى"
