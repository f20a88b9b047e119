import json

import pytest
from playwright.sync_api import expect
from tests.browser.labs import find, output, press, run, scrolls_sideways

TOOLS = """
from toolcall import SimulatedModel, Tool, run_loop
from toolcall.approval import ApprovalQueue

def weather(city):
    print("ran")
    return {"city": city, "sky": "<i>غائم</i>"}

schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
tools = [
    Tool("get_weather", "يعيد حالة الطقس والجو في مدينة.", schema, weather),
    Tool("list_books", "يسرد كتب المكتبة.", {"type": "object"}, list),
]
"""
LOOP = TOOLS + 'run_loop(SimulatedModel(), tools, "كيف الطقس في صنعاء؟", {})'
ENDLESS_CALLS = """
class Stubborn:
    def respond(self, messages, tools, **options):
        function = {"name": "list_books", "arguments": "{}"}
        call = {"id": f"call_{len(messages)}", "type": "function", "function": function}
        return {"role": "assistant", "content": None, "tool_calls": [call]}

run_loop(Stubborn(), tools, "مرة أخرى", max_steps=80)
"""


@pytest.fixture(scope="module")
def lab(shared_page):
    shared_page.set_viewport_size({"width": 360, "height": 740})
    shared_page.goto("scratch/")
    return find(shared_page, "scratch")


def run_loop(lab, options=""):
    assert run(lab, LOOP.replace("{})", f"{options})")) == "done"
    return lab.locator("[data-role=trace]")


def open_step(trace):
    return trace.locator("[data-open]")


def test_a_loop_is_drawn_step_by_step_and_says_that_it_is_simulated(lab):
    trace = run_loop(lab)
    kinds = trace.locator("li").evaluate_all("(steps) => steps.map((step) => step.dataset.kind)")
    assert kinds[:6] == ["request", "model", "call", "validation", "tool", "observation"]
    expect(trace).to_contain_text("نموذج محاكى")
    expect(trace.locator("[data-kind=observation]")).to_contain_text("<i>غائم</i>")
    expect(open_step(trace)).to_have_attribute("data-kind", "answer")
    assert not scrolls_sideways(lab.page)


def test_stepping_back_winds_the_context_back(lab):
    trace = run_loop(lab)
    used = trace.locator("[data-role=context] strong")
    at_end = int(used.text_content())
    for _ in range(trace.locator("li").count() - 1):
        trace.locator("[data-action=step-back]").click()
    expect(open_step(trace)).to_have_attribute("data-kind", "request")
    expect(trace.locator("[data-action=step-back]")).to_be_disabled()
    assert 0 < int(used.text_content()) < at_end
    trace.locator("[data-action=step-forward]").click()
    expect(open_step(trace)).to_have_attribute("data-kind", "model")


def test_a_model_step_shows_its_scores_and_its_message_as_json(lab):
    trace = run_loop(lab)
    trace.locator("[data-kind=model] button").first.click()
    expect(trace.locator(".is-scores__row code")).to_have_text(["get_weather", "list_books"])
    expect(trace.locator("[data-leads] .is-scores__words")).to_contain_text("طقس")
    expect(trace.locator(".is-scores")).to_contain_text("العتبة")
    trace.locator("[data-action=json]").click()
    message = json.loads(trace.locator("[data-role=message-json]").text_content())
    assert "صنعاء" in message["tool_calls"][0]["function"]["arguments"]


@pytest.mark.parametrize(("decision", "printed"), [("approve", "ran"), ("refuse", "")])
def test_a_pending_call_runs_only_when_approved(lab, decision, printed):
    trace = run_loop(lab, "approvals=ApprovalQueue()")
    expect(open_step(trace)).to_contain_text("صنعاء")
    expect(output(lab)).to_have_text("")
    assert press(lab, decision) == "done"
    expect(open_step(trace)).to_have_attribute("data-kind", "answer")
    expect(output(lab)).to_have_text(printed)
    assert trace.locator("[data-action=approve]").count() == 0


def test_hundreds_of_steps_scroll_inside_the_widget(lab):
    run(lab, TOOLS + ENDLESS_CALLS)
    trace = lab.locator("[data-role=trace]")
    assert trace.locator("li").count() > 300
    assert trace.locator("li:not(:empty)").count() < 60
    assert trace.bounding_box()["height"] < 740
    trace.scroll_into_view_if_needed()
    expect(trace.locator("[data-kind=stop]")).to_be_in_viewport()
    trace.get_by_role("slider").press("Home")
    expect(trace.locator("[data-kind=request]")).to_be_in_viewport()
    middle = trace.locator("li").nth(150)
    middle.scroll_into_view_if_needed()
    expect(middle.locator("button")).to_be_visible()


def test_a_call_left_pending_on_an_earlier_visit_cannot_be_approved(lab):
    trace = run_loop(lab, "approvals=ApprovalQueue()")
    lab.page.reload()
    expect(trace).to_contain_text("شغّل الشيفرة من جديد")
    assert trace.locator("[data-action=approve]").count() == 0
