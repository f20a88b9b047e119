"""The commands that act on the conversation."""

import pytest
from tests.unit.widgets.playground.test_playground_commands import play, said

from labkit.playground.commands import perform
from labkit.playground.memory import MAX_MESSAGES
from labkit.scripted import ScriptedModel
from toolcall.events import listening
from toolcall.model import answering_with

SEARCH, SUM = "ابحث عن طول نهر النيل", "احسب 17 × 23"


@pytest.mark.parametrize(
    ("command", "turns"), [("/memory", 0), ("/review", 0), (f"/plan {SUM}", 1), ("/compact", 1)]
)
def test_a_command_states_the_turns_that_it_really_cost(command, turns):
    state = play(SUM)["state"]
    with listening() as events:
        reply = perform(command, state)
    assert sum(event["kind"] == "model" for event in events) == turns
    assert ("جولة واحدة" in said(reply)) == bool(turns)


def test_a_plan_runs_nothing_and_offers_its_steps():
    reply = play(f"/plan {SEARCH} ثم اقرأ الملف Rules.txt")
    assert reply["blocks"][1]["offers"] == [
        {"line": SEARCH, "about": "1. web_search"},
        {"line": "اقرأ الملف Rules.txt", "about": "2. file_read"},
    ]
    assert (reply["state"]["call"], reply["state"]["history"]) == (None, [])


def test_a_review_finds_a_number_that_no_result_gave():
    assert "good" in said(play(SEARCH, "/review"))
    model = ScriptedModel([("calc_eval", {"expression": "17*23"})], answer="الناتج ٣٩ وليس 391.")
    with answering_with(model):
        assert "`39`." in said(play(SUM, "/review"))


def test_compacting_keeps_the_facts_in_less_room():
    (summary,) = play(SEARCH, SUM, "/compact")["state"]["history"]
    assert "391" in summary["content"]
    assert len(summary["content"]) < len(str(play(SEARCH, SUM)["state"]["history"])) / 2
    assert play(SUM, "/memory clear")["state"]["history"] == []


def test_a_long_conversation_loses_whole_requests_only():
    history = play(*(f"احسب {number} + 1" for number in range(12)))["state"]["history"]
    assert len(history) <= MAX_MESSAGES
    assert (history[0]["role"], history[-2]["role"]) == ("user", "tool")
