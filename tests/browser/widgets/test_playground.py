import json

import pytest
from playwright.sync_api import expect

from labkit.playground.catalog import TOUR
from labkit.playground.commands import perform

LAB = "[data-lab=playground]"
COMMAND = "[data-role=command]"
ENTRIES = "[data-role=log] > *"
VERDICT = "[data-role=verdict]"


def enter(page, line):
    page.fill(COMMAND, line)
    page.press(COMMAND, "Enter")


def run(page, *lines):
    for line in lines:
        enter(page, line)
    expect(page.locator(LAB)).to_have_attribute("data-state", "done")
    return page.locator(ENTRIES).last


@pytest.fixture
def playground(shared_page):
    if not shared_page.url.endswith("playground/"):
        shared_page.goto("playground/")
    shared_page.set_viewport_size({"width": 1280, "height": 720})
    shared_page.emulate_media(reduced_motion="no-preference")
    run(shared_page, "/reset")
    return shared_page


def test_lines_typed_before_python_can_start_are_kept_in_order(shared_page):
    page = shared_page
    page.context.route("**/runtime/**", lambda route: route.abort())
    page.goto("playground/")
    first = perform("/reset")["frames"][0]
    expect(page.locator(VERDICT)).to_have_attribute("data-valid", "true")
    assert page.text_content("[data-role=payload]") == first["payload"]
    assert page.text_content(VERDICT) == first["verdict"]

    page.fill(COMMAND, "/scenario compute-power")
    state = page.locator(COMMAND).evaluate(
        """input => {
            input.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
            return input.closest("[data-lab]").dataset.state;
        }"""
    )
    assert state == "loading"
    expect(page.locator(LAB)).to_have_attribute("data-state", "error")
    page.context.unroute("**/runtime/**")
    page.click("[data-action=retry]")

    last = run(page, '/args {"expression": "٣^٥"}', "/nope", "/call calc")
    expect(page.locator(ENTRIES)).to_have_count(4)
    expect(page.locator(ENTRIES).first).to_contain_text("/scenario")
    expect(last).to_contain_text("243")


def test_the_stage_follows_a_call(playground):
    run(playground, "/call db")
    expect(playground.locator("[data-tool][data-lit]")).to_have_attribute("data-tool", "db")
    expect(playground.locator("[data-wire][data-lit]")).to_have_count(4)
    run(playground, '/args {"sql": 1}', "/call db")
    expect(playground.locator(VERDICT)).to_have_attribute("data-valid", "false")
    expect(playground.locator("[data-wire=return]")).to_have_attribute("data-lit", "")
    expect(playground.locator("[data-tool][data-lit], [data-wire=call][data-lit]")).to_have_count(0)


def test_mcp_shows_json_and_switches_format(playground):
    entry = run(playground, "/call calc", "/mcp", "/call web", "/mcp")
    request = json.loads(playground.locator("[data-role=mcp-request]").inner_text())
    response = json.loads(playground.locator("[data-role=mcp-response]").text_content())
    assert request["params"]["arguments"] == {"query": "مكتبات قديمة", "k": 2}
    assert len(response["result"]["structuredContent"]["results"]) == 2
    entry.get_by_role("button", name="Anthropic").click()
    expect(entry.locator("[data-format]:visible")).to_contain_text('"name": "web_search"')


def test_typed_text_stays_text(playground):
    markup = "<img src=x>"
    entry = run(playground, f'/args {{"path": "{markup}"}}', "/call", f"/{markup}")
    expect(entry).to_contain_text(markup)
    expect(playground.locator(f"{LAB} img")).to_have_count(0)


def test_the_keyboard_completes_recalls_and_leaves(playground):
    field, keys = playground.locator(COMMAND), playground.keyboard
    keys.type("/SC")
    for key in ("Tab", "ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(field).to_have_value("/scenario compute-power")
    keys.press("Enter")
    expect(playground.locator("[data-role=payload]")).to_contain_text("2^10")
    keys.press("ArrowUp")
    expect(field).to_have_value("/scenario compute-power")
    keys.press("Tab")
    expect(field).not_to_be_focused()


def test_a_stopped_worker_loses_no_state(playground):
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x+1 FROM n) SELECT sum(x) FROM n"
    run(playground, "/scenario db-query", f'/args {{"sql": "{endless}"}}')
    playground.locator(LAB).evaluate(
        """async lab => {
            lab.querySelector("[title='/call']").click();
            await new Promise(resolve => setTimeout(resolve, 100));
            lab.querySelector("[data-action=stop]").click();
        }"""
    )
    expect(playground.locator(LAB)).to_have_attribute("data-state", "stopped")
    expect(run(playground, "/call db")).to_contain_text("المهلة")


def test_the_tour_is_finished_by_taps_on_a_phone_and_remembered(playground):
    playground.set_viewport_size({"width": 360, "height": 740})
    playground.emulate_media(reduced_motion="reduce")
    playground.evaluate("localStorage.clear()")
    playground.reload()
    tour = playground.locator(".is-tour")
    for step in TOUR:
        if step["id"] == "validate":  # It acts on the payload that the step before it broke.
            playground.reload()
        expect(tour).to_have_attribute("data-step", step["id"])
        playground.click("[data-action=tour]")
        expect(playground.locator(LAB)).to_have_attribute("data-state", "done")
        assert playground.evaluate("document.documentElement.scrollWidth") <= 360
        for part in (".is-stage", COMMAND):
            expect(playground.locator(part)).to_be_in_viewport(ratio=0.99, timeout=2000)
    expect(playground.locator(".is-stage")).to_have_attribute("data-phase", "answer")
    playground.get_by_role("button", name="كبّر").click()
    assert playground.locator("[data-role=log]").bounding_box()["height"] > 500
    playground.reload()
    expect(tour).to_have_attribute("data-step", "end")
