"""Assignments, profiles and certificates, none of which needs Python."""

import json
import re

import pytest
from playwright.sync_api import expect
from tests.browser.classroom.pupils import exported_rows, hand_in, progress
from tests.browser.labs import EXERCISE, SAVE_DATA, downloaded, find, scrolls_sideways, store

from istidaa.content.course import modules

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    window.shared = [file.name, await file.text()];
}"""


@pytest.fixture
def phone(page):
    page.context.add_init_script(SAVE_DATA)
    page.set_viewport_size({"width": 360, "height": 740})
    return page


def test_an_assignment_goes_from_teacher_to_pupil_and_back(phone, new_context):
    phone.goto("assign/")
    phone.locator("[data-role=title]").fill("الأسبوع <b>1")
    phone.locator("[data-role=due]").fill("2020-01-31")
    phone.locator("[data-name=tools] summary").click()
    phone.locator(f'input[value="{EXERCISE}"]').check()
    phone.locator("[data-action=make-assignment]").click()
    link = phone.locator("[data-role=assignment-link]").input_value()
    expect(phone.locator("[data-role=qr]")).to_be_visible()
    assert not scrolls_sideways(phone)

    with new_context() as context:
        context.add_init_script(f"{SAVE_DATA}; {SHARE_SHEET}")
        pupil = context.new_page()
        pupil.goto(link[:-6])
        expect(pupil.locator("[data-lab=assignment]")).to_contain_text("ناقص")
        pupil.goto(link)
        card = pupil.locator("[data-role=assignment]")
        expect(card).to_contain_text(re.compile("الأسبوع <b>1.*31 يناير 2020.*0 من 1"))
        card.locator(f'a[href$="#{EXERCISE}"]').click()
        expect(pupil.locator(f'[data-lab="{EXERCISE}"]')).to_be_in_viewport()
        store(pupil, EXERCISE, passed=True, code="x = 1", earlier=[{"code": "old", "updated": 1}])
        store(pupil, "scratch", code="private")
        pupil.goto("assignment/")
        expect(card).to_contain_text("1 من 1")
        pupil.locator("[data-role=learner-name]").fill("ليلى حسن")
        pupil.locator("[data-action=hand-in]").click()
        name, text = pupil.wait_for_function("window.shared").json_value()
    assert "ليلى-حسن" in name
    assert json.loads(text)["labs"] == {
        EXERCISE: {"code": "x = 1", "passed": True, "updated": 1000}
    }

    phone.goto("class/")
    hand_in(phone, {name: text.encode()})
    phone.locator("[data-role=scope]").select_option(index=1)
    expect(phone.locator("[data-role=grid] tbody th")).to_contain_text("بعد الموعد")
    [row] = exported_rows(phone)
    assert [column for column in row if "/" in column] == [EXERCISE]


def test_two_learners_share_a_browser_and_one_erases_their_work(phone):
    def reloading(action):
        with phone.expect_event("load"):
            phone.locator(action).click()

    def exported():
        content = json.loads(downloaded(find(phone, "progress"), "export").path().read_bytes())
        return content["learner"]["name"], list(content["labs"])

    phone.goto("progress/")
    phone.locator("[data-role=learner-name]").fill("أمل")
    store(phone, EXERCISE, passed=True)
    other_tab = phone.context.new_page()
    other_tab.goto("glossary/", wait_until="networkidle")
    phone.locator("[data-role=new-profile]").fill("بدر")
    reloading("[data-action=add-profile]")
    expect(other_tab.locator("[data-role=profile]")).to_contain_text("بدر")
    assert exported() == ("بدر", [])

    file = {"name": "a.json", "mimeType": "", "buffer": progress("جنى", {"scratch": "x = 1"})}
    phone.locator("input[type=file]").set_input_files(file)
    expect(phone.locator("[data-role=messages]")).to_contain_text("هذا ملف «جنى»")
    phone.reload()
    phone.locator("[data-action=undo-import]").click()
    assert exported() == ("بدر", [])

    phone.locator("[data-action=erase]").click()
    reloading("[data-action=confirm-erase]")
    assert "بدر" not in phone.evaluate("JSON.stringify(localStorage)")
    reloading("[data-action=switch-profile]:has-text('أمل')")
    assert exported() == ("أمل", [EXERCISE])


def test_a_certificate_lists_only_what_was_passed_and_prints_on_one_page(phone):
    tools = next(module for module in modules() if module.id == "tools")
    phone.goto("certificate/#of=tools")
    expect(phone.locator("[data-action=print]")).to_be_disabled()
    sheet = phone.locator("[data-role=certificate]")

    def finish(lessons):
        for lab in (lab for page in lessons for lab in (*page.exercises, *page.quizzes)):
            store(phone, lab.id, passed=True)
        phone.reload()

    finish(tools.lessons[:1])
    expect(sheet).to_contain_text("Record of Progress")
    expect(sheet.locator(".is-certificate__skill")).to_have_count(1)
    finish(tools.lessons)
    phone.locator("[data-role=learner-name]").fill("ليلى حسن")
    expect(sheet).to_contain_text(re.compile("شهادة إتمام.*ليلى حسن.*agent loop.*own record"))
    assert not scrolls_sideways(phone)
    assert len(re.findall(rb"/Type /Page\b", phone.pdf(prefer_css_page_size=True))) == 1
