"""Handoffs, inner agents, plans and trimming are read from what a learner's own code sends."""

import json

import pytest

from labkit.traces import draw_traces
from toolcall.events import emit, listening


def user(text):
    return {"role": "user", "content": text}


def system(text):
    return {"role": "system", "content": text}


def said(text):
    return {"role": "assistant", "content": text}


def called(name, key="1", **arguments):
    function = {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False)}
    return {"role": "assistant", "tool_calls": [{"id": key, "function": function}]}


def result(text, key="1"):
    return {"role": "tool", "tool_call_id": key, "content": text}


def drawn(*turns):
    """A turn is its messages, ending with the reply; names among them are the tools offered."""
    with listening() as events:
        for turn in turns:
            *messages, reply = [one for one in turn if isinstance(one, dict)]
            tools = [{"function": {"name": one}} for one in turn if isinstance(one, str)]
            emit("model", messages=messages, tools=tools, reply=reply)
    return [trace["steps"] for trace in draw_traces(events)["traces"]]


def only(steps, kind):
    (step,) = [step for step in steps if step["kind"] == kind]
    return step


def states(step):
    return [item["state"] for item in step["items"]]


FIRST = [user("رقمي 4821 " * 30), said("أهلًا")]
SECOND = [user("متى تفتحون؟"), said("في التاسعة")]
THIRD = [user("وغدًا؟"), said("في العاشرة")]


def test_dropped_messages_are_listed_and_the_context_falls():
    (steps,) = drawn(FIRST, FIRST + SECOND, SECOND + THIRD)
    trim = only(steps, "trim")
    assert states(trim) == ["dropped", "dropped"]
    assert trim["context"] < steps[steps.index(trim) - 1]["context"] - 90
    assert [step["text"] for step in steps if step["kind"] == "answer"] == [
        "أهلًا",
        "في التاسعة",
        "في العاشرة",
    ]


def test_a_summary_is_shown_with_the_request_that_wrote_it():
    side = [user("لخّص"), said("رقمه 4821")]
    (steps,) = drawn(FIRST, FIRST + SECOND, side, [user("ملخص: رقمه 4821"), *SECOND, *THIRD])
    assert states(only(steps, "trim")) == ["dropped", "dropped", "added"]
    assert "الملخص" in only(steps, "agent")["title"]


def test_a_cleared_result_is_rewritten_and_not_dropped():
    asked = [user("اقرأ"), called("read")]
    whole = [*asked, result("نص طويل"), said("قرأت")]
    (steps,) = drawn(asked, whole, [*asked, result("[حُذفت]"), said("قرأت"), *SECOND])
    assert states(only(steps, "trim")) == ["rewritten"]


def test_new_instructions_are_neither_a_trim_nor_a_handoff():
    (steps,) = drawn([system("أ"), *FIRST], [system("ب"), *FIRST, *SECOND])
    assert [step["text"] for step in steps if step["kind"] == "system"] == ["أ", "ب"]
    assert not {"trim", "handoff"} & {step["kind"] for step in steps}


@pytest.mark.parametrize(
    ("name", "orders", "keeps_calls"),
    [
        ("transfer_to_billing", True, True),
        ("transfer_to_billing", False, True),
        ("transfer_to_billing", True, False),
        ("billing", True, True),
    ],
)
def test_handoff(name, orders, keeps_calls):
    before, after = ([system("أ")], [system("ب")]) if orders else ([], [])
    history = [called(name), result("تم")] if keeps_calls else []
    (steps,) = drawn(
        [name, *before, user("ادفع"), called(name)],
        ["pay", *after, user("ادفع"), *history, said("دفعت")],
    )
    assert only(steps, "handoff")["title"].endswith("`billing`")
    assert "`pay`" in only(steps, "handoff")["text"]
    assert only(steps, "request")


def test_a_money_transfer_is_no_handoff():
    asked = ["transfer_to_account", user("حوّل"), called("transfer_to_account")]
    (steps,) = drawn(asked, [*asked, result("تم"), said("تم")])
    assert "handoff" not in [step["kind"] for step in steps]


def test_agents_nest_even_when_asked_the_same_question():
    outer = [user("ابحث"), called("ask", task="ابحث")]
    middle = [user("ابحث"), called("dig", "2", task="احفر")]
    (steps,) = drawn(
        outer,
        middle,
        [user("احفر"), said("ذهب")],
        [*middle, result("ذهب", "2"), said("وجدت")],
        [*outer, result("وجدت"), said("انتهى")],
    )
    answers = [(step["depth"], step["text"]) for step in steps if step["kind"] == "answer"]
    assert answers == [(2, "ذهب"), (1, "وجدت"), (0, "انتهى")]


def test_conversations_that_only_overlap_stay_apart():
    asked = [user("طقس دبي"), called("weather", city="دبي")]
    other = [user("أين دبي؟"), said("تم")]
    assert len(drawn(asked, other, [*asked, result("تم الأمر"), said("حار")])) == 2
    assert len(drawn([user("أ"), said("تم")], [user("ب"), said("تم"), *SECOND])) == 2


def planned(*steps):
    return [user("خطط"), said(json.dumps({"steps": steps}, ensure_ascii=False))]


def test_a_plans_states_come_from_the_agents_that_carry_it_out():
    find, hold = [user("جد الكتاب"), called("find")], [user("بعد جد الكتاب: احجزه"), called("hold")]
    first, second = drawn(
        planned("جد الكتاب", "احجزه", "اشكرني", "أخبر سلمى"),
        find,
        [*find, result("موجود"), said("موجود")],
        hold,
        [*hold, result('{"error": "معار"}'), said("تعذّر")],
        [user("اشكرني"), said("شكرًا")],
        [user("فشل: احجزه"), planned("انتظر")[1]],
    )
    assert states(only(first, "plan")) == ["done", "failed", "answered", "unseen"]
    assert states(only(second, "plan")) == ["unseen"]


def test_a_plan_carried_out_in_its_own_conversation_is_matched_by_tool():
    plan = planned({"tool": "find", "task": "جد"}, {"tool": "hold", "task": "احجز"})
    asked = [*plan, user("نفّذ"), called("hold")]
    (steps,) = drawn(plan, asked, [*asked, result("تم"), said("تم")])
    assert states(only(steps, "plan")) == ["unseen", "done"]


def test_a_to_do_list_keeps_the_states_that_the_model_wrote():
    todos = [{"content": "أ", "status": "completed"}, {"content": "ب", "status": "in_progress"}]
    (steps,) = drawn([user("اعمل"), called("write_todos", todos=todos)])
    assert states(only(steps, "plan")) == ["done", "running"]
