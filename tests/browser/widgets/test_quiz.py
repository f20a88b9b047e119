from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from tests.browser.labs import LESSON, QUIZ, SAVE_DATA, answer_rightly, find, press, store


@pytest.fixture
def quiz(page):
    page.add_init_script(SAVE_DATA)
    page.goto(LESSON)
    return find(page, QUIZ)


def test_a_wrong_answer_explains_itself_and_the_right_one_explains_all(page, quiz):
    explanations = quiz.locator("[data-part=why]:visible")
    assert press(quiz, "check") == "idle"
    expect(quiz.get_by_role("status")).to_have_text("اختر إجابة أولًا.")
    quiz.locator("[data-correct=false] input").first.check()
    assert press(quiz, "check") == "failed"
    expect(explanations).to_contain_text(["غير صحيح"])
    assert explanations.count() == 1
    assert answer_rightly(quiz) == "passed"
    assert explanations.count() == quiz.locator("input").count()
    page.reload()
    expect(quiz).to_have_attribute("data-state", "passed")
    expect(quiz.locator("[data-correct=true] input")).to_be_checked()


def test_moving_through_the_options_by_keyboard_answers_nothing(page, quiz):
    quiz.locator("input").first.focus()
    while not quiz.locator("[data-correct=true] input").is_checked():
        page.keyboard.press("ArrowDown")
    assert quiz.get_attribute("data-state") == "idle"
    page.keyboard.press("Enter")
    expect(quiz).to_have_attribute("data-state", "passed")


def test_a_changed_question_is_asked_again(page, quiz):
    store(page, QUIZ, passed=True, revision="older")
    page.reload()
    expect(quiz.get_by_role("status")).to_contain_text("تغيّر هذا السؤال")
    assert quiz.locator("input:checked").count() == 0


def test_several_answers_must_all_be_chosen_and_steps_put_in_order(page):
    page.goto("tools/summary/")
    several = find(page, "tools/summary/seen")
    first, second = several.locator("[data-correct=true] input").all()
    first.check()
    assert press(several, "check") == "failed"
    second.check()
    assert press(several, "check") == "passed"

    order = find(page, "tools/summary/order")
    assert press(order, "check") == "failed"
    for place in (3, 2, 1, 0):
        up = order.locator(f"[data-place='{place}'] [data-action=move-up]")
        up.focus()
        for _ in range(3):
            page.keyboard.press("Enter")
    assert press(order, "check") == "passed"
    page.reload()
    expect(order).to_have_attribute("data-state", "passed")
    expect(order.locator("[data-part=option]").first).to_have_attribute("data-place", "0")


def test_each_summary_prints_on_one_page(page, site):
    summaries = [found.parent.relative_to(site) for found in site.glob("*/summary/index.html")]
    assert summaries
    for summary in summaries:
        page.goto(f"{summary}/")
        expect(page.locator("[data-action=print]")).to_be_visible()
        assert len(PdfReader(BytesIO(page.pdf(format="A4"))).pages) == 1, summary
