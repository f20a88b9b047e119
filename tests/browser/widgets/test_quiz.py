import pytest
from playwright.sync_api import expect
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
