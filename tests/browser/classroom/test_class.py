import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.browser.classroom.pupils import exported_rows, hand_in, marks, progress, regrade, zipped
from tests.browser.labs import EXERCISE, scrolls_sideways

from istidaa.content.exercises import load_exercise

READ_CALL = load_exercise(EXERCISE)
MISTAKE = READ_CALL.mistakes[0]
VERSION_1 = (Path(__file__).parents[1] / "stored" / "progress-v1.json").read_bytes()
OWN_WORK = "Object.entries(localStorage).filter(([key]) => /^istidaa:(lab|own)/.test(key))"


@pytest.fixture
def teacher(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("class/")
    return page


def standings(page):
    cells = page.locator(f'td[data-exercise="{EXERCISE}"]')
    return cells.evaluate_all("(cells) => cells.map((cell) => cell.dataset.standing)")


def test_a_class_is_read_regraded_and_kept_apart_from_the_teacher_s_work(teacher):
    # A source file of the library, which no pack of the first download holds.
    rare = f"import wave, imaplib\n{READ_CALL.solution}"
    files = {
        "أ.json": progress("أمل", {EXERCISE: {"passed": True, "passedCode": rare, "code": "x"}}),
        "ب.json": progress("بدر", {EXERCISE: {"passed": True}}),
        "ج.json": progress("جنى", {EXERCISE: MISTAKE.code}),
        "د.json": progress("<img src=x>", {}),
        "مقطوع.json": progress("هدى", {})[:-9],
        "__MACOSX/._أ.json": b"\0",
    }
    hand_in(teacher, {"class.ZIP": zipped(files), "photo.png": b"\x89PNG"})
    refused = teacher.locator("[data-role=messages] li bdi")
    expect(refused).to_have_text(["مقطوع.json", "photo.png"])
    assert standings(teacher) == ["untried", "claimed", "claimed", "trying"]

    regrade(teacher)
    teacher.reload()
    assert marks(teacher, EXERCISE) == {"<img src=x>": "", "أمل": "1", "بدر": "0", "جنى": "0"}
    assert standings(teacher) == ["untried", "verified", "refuted", "failed"]
    assert not scrolls_sideways(teacher)

    teacher.locator("td[data-standing=failed]").click()
    expect(teacher.locator("dialog pre")).to_have_text(MISTAKE.code)
    teacher.keyboard.press("Escape")
    teacher.locator("[data-tab=obstacles]").click()
    obstacles = teacher.locator("[data-role=obstacles]")
    expect(obstacles).to_contain_text("المتعثرون: 2 من 3")
    expect(obstacles).to_contain_text(MISTAKE.message.replace("`", ""))
    assert teacher.evaluate(OWN_WORK) == []


@pytest.mark.thorough
def test_stop_keeps_what_was_graded_and_an_endless_answer_is_timed_out(teacher):
    # It asks for the pause that a real model's wait gets in a lab.
    endless = "from labkit.worker.host import emit\nwhile True:\n"
    endless += "    emit({'type': 'running', 'waiting': 999})"
    answers = {"a": READ_CALL.solution, "b": endless}
    hand_in(teacher, {f"{name}.json": progress(name, {EXERCISE: answers[name]}) for name in "ab"})
    teacher.locator("[data-action=regrade]").click()
    expect(teacher.locator("[data-role=regrading]")).to_contain_text("1 من 2")
    teacher.locator("[data-action=stop]").click()
    expect(teacher.locator("[data-action=regrade]")).to_have_attribute("data-state", "stopped")
    assert standings(teacher) == ["verified", "trying"]
    regrade(teacher)
    teacher.locator("td[data-standing=failed]").click()
    expect(teacher.locator("dialog")).to_contain_text("تجاوز التشغيل المهلة")


def test_an_answer_whose_library_cannot_be_fetched_holds_up_no_other(teacher):
    teacher.route("**/runtime/*crewai*", lambda route: route.abort())
    answers = dict.fromkeys("abc", "import crewai") | {"d": READ_CALL.solution}
    hand_in(
        teacher, {f"{name}.json": progress(name, {EXERCISE: answers[name]}) for name in answers}
    )
    teacher.locator("[data-action=regrade]").click()
    expect(teacher.locator("[data-action=regrade]")).to_have_attribute("data-state", "error")
    assert standings(teacher) == ["trying", "trying", "trying", "verified"]


def test_a_version_1_file_goes_by_its_name_and_the_class_can_be_emptied(teacher):
    hand_in(teacher, {"سعيد.json": VERSION_1})
    [row] = exported_rows(teacher)
    assert row["الاسم"] == "سعيد.json"
    assert EXERCISE in json.loads(VERSION_1)["labs"]
    assert row[EXERCISE] not in {"", "0", "1"}
    teacher.locator("[data-action=empty-class]").click()
    teacher.locator("[data-action=confirm-empty-class]").click()
    expect(teacher.locator("[data-role=grid]")).to_be_hidden()
    teacher.reload()
    expect(teacher.locator("[data-lab=class]")).to_have_attribute("data-state", "done")
    expect(teacher.locator("[data-role=grid]")).to_be_hidden()
