import json

import pytest
from playwright.sync_api import expect
from tests.browser.labs import (
    EXERCISE,
    LESSON,
    SAMPLE,
    code_in,
    downloaded,
    files_of,
    fill_storage,
    find,
    follow,
    output,
    press,
    run,
    write,
)


@pytest.fixture(scope="module")
def lesson(shared_page):
    shared_page.goto(LESSON)
    return shared_page


@pytest.fixture
def sample(lesson):
    return find(lesson, SAMPLE)


@pytest.fixture
def exercise(lesson):
    return find(lesson, EXERCISE)


def test_a_sample_is_busy_at_once_then_shows_and_announces_its_output(sample):
    at_click = sample.evaluate(
        "(lab) => (lab.querySelector('[data-action=run]').click(), lab.dataset.state)"
    )
    assert at_click == "loading"
    expect(sample).to_have_attribute("data-state", "done")
    expect(output(sample)).to_contain_text("'tool_call_id': 'call_1'")
    expect(sample.locator("[data-role=spoken]")).to_contain_text("call_1")


def test_control_enter_runs_and_printed_markup_stays_text(sample):
    write(sample, 'print("<b>جدة</b>")')
    sample.page.keyboard.press("Control+Enter")
    expect(output(sample)).to_have_text("<b>جدة</b>")
    expect(sample).to_have_attribute("data-state", "done")


def test_an_error_is_left_to_right_and_marks_its_line(sample):
    assert run(sample, 'print("قبل")\nprint(missing)') == "error"
    traceback = output(sample).locator("pre").last
    expect(traceback).to_contain_text("NameError")
    expect(traceback).to_have_css("direction", "ltr")
    expect(output(sample)).to_contain_text("خطأ في السطر 2")
    expect(sample.locator(".is-editor__marked")).to_have_text("print(missing)")


def test_input_is_explained_and_does_not_hang(sample):
    assert run(sample, 'input("المدينة؟")') == "error"
    expect(output(sample)).to_contain_text("لا تعمل هنا")


def test_an_endless_loop_streams_stops_keeps_the_code_and_lets_the_next_run_work(sample):
    endless = 'print("بدأ")\nwhile 1: pass'
    write(sample, endless)
    sample.locator("[data-action=run]").click()
    expect(output(sample)).to_contain_text("بدأ")
    assert press(sample, "stop") == "stopped"
    expect(output(sample)).to_contain_text("بدأ")
    assert code_in(sample) == endless
    assert run(sample, "print(2)") == "done"


def test_a_flood_ends_at_a_limit_and_leaves_nothing_in_the_next_run(sample):
    assert run(sample, 'while 1: print("سطر")') == "error"
    assert output(sample).text_content().count("سطر") < 1100
    assert downloaded(sample, "save-output").path().read_text(encoding="utf-8").count("سطر") > 1100
    run(sample, "print(2)")
    expect(output(sample)).to_have_text("2")


def test_a_failed_check_shows_the_input_the_expected_and_the_result(exercise):
    write(exercise, "def run_call(call, tools): return 'ثابت'")
    assert press(exercise, "check") == "failed"
    expect(output(exercise).locator("dt")).to_have_text(["المُدخَل", "المتوقَّع", "الناتج"])
    expect(output(exercise).locator("dd").last).to_contain_text("ثابت")


def test_hints_come_one_at_a_time(exercise):
    total = exercise.locator("template[data-part=hint]").count()
    for shown in range(1, total + 1):
        press(exercise, "hint")
        assert exercise.locator("[data-role=hint]").count() == shown
    expect(exercise.locator("[data-action=hint]")).to_be_disabled()


def test_neither_the_solution_nor_a_reset_loses_the_learners_code(exercise):
    files = files_of(exercise)
    write(exercise, "mine = 1")
    press(exercise, "solution")
    assert code_in(exercise) == "mine = 1"
    for action, code in [("use-solution", files["solution"]), ("reset", files["starter"])]:
        press(exercise, action)
        assert code_in(exercise) == code
        press(exercise, "undo")
        assert code_in(exercise) == "mine = 1"
    press(exercise, "reset")
    write(exercise, "later = 2")
    exercise.locator("summary").click()
    exercise.locator(".is-version", has_text="mine = 1").get_by_role("button").click()
    assert code_in(exercise) == "mine = 1"


def test_a_pass_is_shown_only_under_the_code_that_earned_it(lesson, exercise):
    solution = files_of(exercise)["solution"]
    write(exercise, solution)
    assert press(exercise, "check") == "passed"
    write(exercise, "broken = 1")
    expect(output(exercise)).not_to_contain_text("أحسنت")
    assert exercise.get_attribute("data-state") == "idle"
    lesson.reload()
    expect(exercise.locator("[data-role=done]")).to_be_visible()
    assert exercise.get_attribute("data-state") == "idle"
    write(exercise, solution)
    exercise.evaluate("""(lab) => ["check", "reset"].forEach(
        (action) => lab.querySelector(`[data-action=${action}]`).click())""")
    expect(exercise.locator("[data-role=stale]")).to_contain_text("تغيّرت الشيفرة")
    expect(exercise.locator(".is-version").first).to_contain_text("حل الدورة")
    assert press(exercise, "undo") == "passed"
    assert code_in(exercise) == solution


def test_the_code_downloads_as_a_python_file(exercise):
    write(exercise, 'print("صنعاء")')
    file = downloaded(exercise, "download")
    assert file.suggested_filename == "tools_read_call.py"
    assert file.path().read_text(encoding="utf-8") == 'print("صنعاء")\n'


def test_leaving_mid_run_frees_python_and_back_mounts_each_lab_once(lesson, sample):
    write(sample, "while 1: pass")
    sample.locator("[data-action=run]").click()
    expect(sample).to_have_attribute("data-state", "running")
    follow(lesson, "scratch/")
    assert run(find(lesson, "scratch"), "print(1)") == "done"
    lesson.go_back()
    sample = find(lesson, SAMPLE)
    assert sample.locator(".cm-editor").count() == 1
    assert code_in(sample) == "while 1: pass"
    run(sample, "print('once')")
    expect(output(sample)).to_have_text("once")


def test_a_check_by_skills_gets_a_line_for_each(lesson):
    check = (
        "def check(work):\n"
        "    for skill, got in [('الجمع', 1), ('الطرح', 1), ('الطرح', 2)]:\n"
        "        with work.skill(skill): work.expect(got, 1, 'راجع الإشارة')\n"
    )

    def with_this_check(route):
        page = route.fetch().text()
        body = page.replace('"check": ', f'"check": {json.dumps(check)}, "unused": ')
        route.fulfill(body=body, content_type="text/html")

    follow(lesson, "scratch/")
    find(lesson, "scratch")
    lesson.route(f"**/{LESSON}", with_this_check, times=1)
    follow(lesson, LESSON)
    exercise = find(lesson, EXERCISE)
    assert press(exercise, "check") == "failed"
    skills = output(exercise).locator(".is-report__skill")
    expect(skills).to_have_text(["الجمع1 من 1", "الطرح1 من 2راجع الإشارة"])


def test_an_exercise_reached_by_a_link_can_be_checked(lesson):
    follow(lesson, "scratch/")
    find(lesson, "scratch")
    follow(lesson, LESSON)
    exercise = find(lesson, EXERCISE)
    assert exercise.locator("[data-action=check]").count() == 1
    press(exercise, "reset")
    assert press(exercise, "check") == "failed"


def test_grading_works_on_full_storage_and_the_learner_is_told(lesson, exercise):
    lesson.evaluate("localStorage.clear()")
    fill_storage(lesson)
    write(exercise, files_of(exercise)["solution"])
    assert press(exercise, "check") == "passed"
    expect(exercise.locator("[data-role=unsaved]")).to_contain_text("ممتلئة")
    lesson.evaluate("localStorage.clear()")
    press(exercise, "check")
    expect(exercise.locator("[data-role=unsaved]")).to_have_count(0)


def test_code_and_results_are_there_on_return(lesson, sample, exercise):
    run(sample, "print(6 * 7)")
    solution = files_of(exercise)["solution"]
    write(exercise, solution)
    press(exercise, "check")
    lesson.reload()
    expect(output(sample)).to_have_text("42")
    expect(exercise).to_have_attribute("data-state", "passed")
    assert code_in(exercise) == solution


def test_a_printed_lesson_has_the_code_and_none_of_the_buttons(lesson, exercise):
    lesson.emulate_media(media="print")
    expect(exercise.locator(".cm-line").first).to_be_visible()
    assert exercise.locator("button:visible").count() == 0
    lesson.emulate_media(media="screen")


def test_code_is_readable_without_scripts(new_context):
    with new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(LESSON)
        assert "def run_call" in page.locator(f'[data-lab="{EXERCISE}"]').inner_text()
