"""The editor's help, and what stays in view, on a phone of 360 by 640."""

import pytest
from playwright.sync_api import expect
from tests.browser.labs import EXERCISE, LESSON, code_in, find, output, press, run, write

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LONG = "n = 0\n" + "n += 1\n" * 60
# A keyboard covers the page's lower part. It does not make the page shorter.
OPEN_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
IS_UNCOVERED = """(element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const y = top + Math.min(height / 2, 20);
    return y < visualViewport.height
        && element.contains(document.elementFromPoint(left + width / 2, y));
}"""


def expect_seen(locator):
    expect(locator).to_be_visible()
    locator.page.wait_for_function(IS_UNCOVERED, arg=locator.element_handle())


@pytest.fixture(scope="module")
def phone(new_context):
    with new_context(**PHONE) as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def lab(phone):
    phone.goto(LESSON)
    return find(phone, EXERCISE)


def test_a_run_fetches_none_of_the_help_and_shows_the_failing_lines_values(lab):
    fetched = []
    lab.page.context.on("request", lambda request: fetched.append(request.url))
    assert run(lab, LONG + "call = {'name': 'جدة'}\ncall['id']") == "error"
    expect(lab.locator("[data-role=variables]")).to_have_text("call = {'name': 'جدة'}")
    expect_seen(output(lab).locator(".is-verdict__title"))
    assert [url for url in fetched if "/completion" in url or "/course-stepping" in url] == []


def test_a_verdict_and_the_notice_of_a_reset_come_into_view(lab):
    write(lab, LONG + "print('x\\n' * 40)")
    assert press(lab, "check") == "failed"
    expect_seen(output(lab).locator(".is-verdict__title").first)
    press(lab, "reset")
    expect_seen(lab.locator("[data-action=undo]"))


def test_a_mistake_is_marked_until_it_is_mended(lab):
    write(lab, "name = '🙂'\nprint('🙂', nmae)")
    expect(lab.locator(".is-problem")).to_have_text("nmae")
    expect(lab.locator(".is-editor__problem")).to_contain_text("السطر 2: الاسم nmae غير معرّف")
    write(lab, "if True\n    pass\n")
    expect(lab.locator(".is-editor__problem")).to_contain_text("نقطتان")
    write(lab, "")
    expect(lab.locator(".is-problem")).to_have_count(0)


def test_completion_and_a_signature_of_an_sdk_that_ships_without_source(lab):
    keyboard = lab.page.keyboard
    write(lab, "from openai import OpenAI\nOpenAI().chat.completions")
    keyboard.type(".cre")
    lab.get_by_role("option", name="create").tap()
    keyboard.type("(model=")
    expect(lab.locator(".is-signature mark")).to_contain_text("model: ")
    assert code_in(lab).endswith("completions.create(model=)")


def test_a_run_does_not_wait_for_completion(lab):
    held = []
    lab.page.context.route("**/outline-anthropic*", lambda route: held.append(route))
    write(lab, "import anthropic\nanthropic")
    with lab.page.context.expect_event("request", lambda one: "outline-anthropic" in one.url):
        lab.page.keyboard.type(".An")
    assert run(lab, "print(7)") == "done"
    expect(output(lab)).to_have_text("7")
    lab.page.context.unroute_all(behavior="ignoreErrors")


def test_stepping_goes_both_ways_and_an_edit_ends_it(lab):
    write(lab, "async def f(n):\n    return n * 2\n" + LONG + "x = await f(n)\nprint(x)")
    press(lab, "step")
    stepper = lab.locator(".is-stepper")
    stepper.locator("input").press("End")
    expect(stepper.locator("pre")).to_have_text("120")
    for _ in range(2):
        stepper.locator("[data-action=step-back]").tap()
    expect(stepper.locator("dl > div")).to_have_text(["return120", "n60"])
    expect(stepper.locator("pre")).to_have_count(0)
    expect(lab.locator(".is-stepper__line")).to_have_text("    return n * 2")
    expect_seen(lab.locator(".is-stepper__line"))
    expect_seen(stepper.locator("[data-action=step-forward]"))
    write(lab, "")
    expect(stepper).to_have_count(0)


def test_the_caret_and_run_stay_above_the_keyboard(lab):
    write(lab, LONG)
    lab.page.keyboard.press("Control+Home")
    lab.page.evaluate(OPEN_KEYBOARD, 340)
    lab.page.keyboard.type("\n" * 14 + "print(77)\n")
    expect_seen(lab.locator(".cm-line", has_text="print(77)"))
    expect_seen(lab.locator("[data-action=run-key]"))
    lab.locator("[data-action=run-key]").tap()
    lab.page.evaluate(OPEN_KEYBOARD, 640)
    expect(output(lab)).to_have_text("77")
    expect_seen(output(lab))


def test_the_playgrounds_input_and_log_are_on_screen_all_through_the_tour(phone):
    phone.goto("playground/")
    tour = phone.locator(".is-tour[data-step]")
    while (step := tour.get_attribute("data-step")) != "end":
        expect(phone.locator("[data-role=command]")).to_be_in_viewport(ratio=1)
        assert phone.locator(".is-console__screen").bounding_box()["height"] >= 100
        phone.locator("[data-action=tour]").tap()
        expect(tour).not_to_have_attribute("data-step", step)
