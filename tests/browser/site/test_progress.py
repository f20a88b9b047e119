import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tests.browser.labs import (
    EXERCISE,
    LESSON,
    SAVE_DATA,
    answer_rightly,
    code_in,
    downloaded,
    find,
    follow,
    output,
    press,
    store,
    store_text,
    write,
)

STORED = Path(__file__).parents[1] / "stored"
SAMPLE_FILE = (STORED / "progress-v1.json").read_text(encoding="utf-8")
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); }
})"""


@pytest.fixture(scope="module")
def quiet_page(shared_page):
    shared_page.context.add_init_script(SAVE_DATA)
    shared_page.goto("progress/")
    return shared_page


@pytest.fixture
def tab(quiet_page):
    """The progress page, with nothing stored."""
    quiet_page.evaluate("localStorage.clear()")
    if not quiet_page.url.endswith("/progress/"):
        quiet_page.goto("progress/")
    return quiet_page


def import_file(page, content):
    data = content.encode() if isinstance(content, str) else content
    progress = find(page, "progress")
    with page.expect_file_chooser() as chooser:
        progress.locator("[data-action=import]").click()
    chooser.value.set_files({"name": "p.json", "mimeType": "application/json", "buffer": data})
    messages = progress.locator("[data-role=messages]")
    expect(messages).not_to_be_empty()
    return messages.text_content()


def export(page):
    file = downloaded(find(page, "progress"), "export")
    return json.loads(file.path().read_text(encoding="utf-8"))


def file_with(labs, **fields):
    return json.dumps({"format": "istidaa-progress", "version": 1, "labs": labs, **fields})


def test_finishing_a_lesson_marks_it_and_moves_the_place_to_continue(tab):
    tab.reload()
    onward = tab.locator("[data-action=continue]")
    assert onward.get_attribute("href").endswith(LESSON)
    tab.goto(LESSON)
    find(tab, EXERCISE)
    exercises = tab.locator("[data-kind=exercise]").all()
    for exercise in exercises:
        lab_id, revision = map(exercise.get_attribute, ["data-lab", "data-revision"])
        store(tab, lab_id, passed=True, revision=revision)
    mark = tab.locator(f'.md-nav--primary a[href$="/{LESSON}"]').get_by_label("مكتمل")
    for quiz in tab.locator(".is-quiz").all():
        assert mark.count() == 0
        answer_rightly(quiz)
    expect(mark).to_be_visible()
    follow(tab, "progress/")
    expect(tab.locator("[data-role=totals]")).to_contain_text(f"التمارين: {len(exercises)} من")
    expect(tab.locator("[data-role=news]")).to_contain_text("التمارين الجديدة")
    expect(tab.locator("[data-name=tools] > summary [data-role=new]")).to_have_text("فيه جديد")
    assert tab.locator(f'[data-action=continue][href$="{LESSON}"]').count() == 0
    expect(mark).to_be_attached()


def test_work_survives_export_cleared_site_data_and_import(tab):
    follow(tab, "scratch/")
    write(find(tab, "scratch"), 'print("مسقط \ufffd")')
    follow(tab, "progress/")
    file = downloaded(find(tab, "progress"), "export").path().read_bytes()
    tab.evaluate("localStorage.clear()")
    tab.reload()
    assert "أُضيفت: 1" in import_file(tab, file)
    follow(tab, "scratch/")
    lab = find(tab, "scratch")
    assert code_in(lab) == 'print("مسقط \ufffd")'
    # It has not run.
    assert (lab.get_attribute("data-state"), output(lab).text_content()) == ("idle", "")


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE_FILE.encode(),
        SAMPLE_FILE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE_FILE.encode("utf-16"),
    ],
    ids=["plain", "windows", "utf-16"],
)
def test_a_version_1_file_imports_whole(tab, content):
    import_file(tab, content)
    assert export(tab)["labs"] == json.loads(SAMPLE_FILE)["labs"]


def test_version_1_storage_still_opens(tab):
    stored = json.loads((STORED / "local-storage-v1.json").read_text(encoding="utf-8"))
    for key, text in stored.items():
        store_text(tab, key, text)
    follow(tab, "scratch/")
    lab = find(tab, "scratch")
    assert code_in(lab) == 'print("تونس")'
    expect(output(lab)).to_have_text("تونس")
    expect(lab.locator(".is-version")).to_contain_text("first_try = 1")


def test_import_keeps_the_newer_work_the_loser_and_every_pass(tab):
    store(tab, "a", code="here, newer", updated=2000)
    store(tab, "b", code="here, older", updated=1000, passed=True, revision="r1")
    incoming = {
        "a": {"code": "file, older", "updated": 1000, "passed": True, "revision": "r1"},
        "b": {"code": "file, newer", "updated": 2000, "revision": "r2"},
    }
    message = import_file(tab, file_with(incoming))
    assert "نسخة الملف أحدث: 1" in message
    assert "نسختك هنا أحدث: 1" in message
    merged = export(tab)["labs"]
    passed = {"updated": 2000, "passed": True, "revision": "r1"}
    assert merged == {
        "a": {
            **passed,
            "code": "here, newer",
            "earlier": [{"code": "file, older", "updated": 1000}],
        },
        "b": {
            **passed,
            "code": "file, newer",
            "earlier": [{"code": "here, older", "updated": 1000}],
        },
    }
    import_file(tab, file_with(incoming))
    assert export(tab)["labs"] == merged
    versions = tab.locator('[data-name="versions:b"]')
    versions.locator("summary").click()
    versions.locator("[data-action=restore]").click()
    restored = export(tab)["labs"]["b"]
    assert (restored["code"], restored["earlier"][0]["code"]) == ("here, older", "file, newer")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\xff\x00", "ليس ملف تقدّم"),
        (SAMPLE_FILE.encode("cp1256"), "ترميز"),
    ],
    ids=["picture", "encoding"],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(tab, content, cause):
    store(tab, "scratch", code="mine")
    assert cause in import_file(tab, content)
    assert export(tab)["labs"] == {"scratch": {"code": "mine", "updated": 1000}}


def test_damaged_records_are_named_and_the_rest_imported(tab):
    deep = json.loads("[" * 100 + "]" * 100)
    labs = {
        "good": {"code": "<b>x</b>", "updated": 1},
        "bad": {"code": 5, "updated": 1},
        "deep": {"data": deep, "updated": 1},
    }
    message = import_file(tab, file_with(labs))
    assert "bad" in message
    assert "deep" in message
    assert list(export(tab)["labs"]) == ["good"]
    expect(tab.locator("[data-role=recovery] pre")).to_have_text("<b>x</b>")


def test_an_unreadable_record_is_set_aside_and_never_overwritten(tab):
    text = '{"code": "cut of'
    store_text(tab, "istidaa:lab:scratch", text)
    follow(tab, "scratch/")
    lab = find(tab, "scratch")
    expect(lab).to_contain_text("تعذّرت قراءة عملك")
    write(lab, "new = 1")
    follow(tab, "progress/")
    exported = export(tab)
    assert list(exported["unreadable"].values()) == [text]
    assert exported["labs"]["scratch"]["code"] == "new = 1"


def test_a_changed_exercise_keeps_the_code_and_the_pass_and_says_so(tab):
    store(tab, EXERCISE, code="mine = 1", passed=True, revision="older")
    tab.reload()
    expect(find(tab, "progress")).to_contain_text("تغيّر بعد أن أنجزته")
    follow(tab, LESSON)
    lab = find(tab, EXERCISE)
    expect(lab).to_contain_text("تغيّر هذا التمرين")
    expect(lab.locator("[data-role=done]")).to_be_visible()
    assert code_in(lab) == "mine = 1"


def test_two_tabs_follow_each_other(tab):
    follow(tab, "scratch/")
    with tab.context.new_page() as other:
        other.goto("scratch/")
        first, second = find(tab, "scratch"), find(other, "scratch")
        write(first, "a = 1")
        expect(second).to_contain_text("تبويب آخر")
        assert code_in(second) == "a = 1"
        second.locator(".cm-content").press("Control+z")
        assert code_in(second) == "a = 1"
        write(second, "b = 2")
        expect(first.locator(".cm-content")).to_have_text("b = 2")
        expect(first.locator(".is-version")).to_contain_text("a = 1")


def test_the_checker_follows_another_tab_and_offers_what_it_replaced(tab):
    follow(tab, "checker/")
    checker = find(tab, "checker")
    with tab.context.new_page() as other:
        other.goto("progress/")
        store(other, "checker", code="def theirs(): ...")
    expect(checker.locator(".cm-content")).to_have_text("def theirs(): ...")
    checker.locator("[data-action=reset]").click()
    tab.reload()
    checker.locator("[data-role=versions] summary").click()
    checker.locator(".is-version [data-action=restore]").click()
    assert code_in(checker) == "def theirs(): ..."


def test_only_a_returning_learner_is_offered_to_continue(tab):
    tab.goto("")
    expect(tab.locator("a[data-returning]")).to_be_hidden()
    store(tab, "scratch", code="mine")
    tab.reload()
    expect(tab.locator("a[data-returning]")).to_be_visible()


def test_with_storage_blocked_work_lasts_the_visit_and_can_be_exported(page):
    page.add_init_script(SAVE_DATA)
    page.add_init_script(BLOCK_STORAGE)
    page.goto("scratch/")
    lab = find(page, "scratch")
    write(lab, "mine = 1")
    expect(lab.locator("[data-role=unsaved]")).to_contain_text("يمنع")
    press(lab, "reset")
    press(lab, "undo")
    follow(page, "progress/")
    expect(find(page, "progress")).to_contain_text("يمنع")
    assert export(page)["labs"]["scratch"]["code"] == "mine = 1"
