"""From the final exercise to a folder that gives the same answer natively."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from tests.browser.labs import SAVE_DATA, downloaded, find, follow, output, press, run
from tests.home_folder import run_home, unzipped

from istidaa.content.exercises import load_exercise

FINAL = load_exercise("project/research_agent")
WIDGET = "project/take-home/download"
REQUEST = "ابحث عن شبام ثم اقرأ الصفحة ثم دوّن المعلومة مع مصدرها"


@pytest.mark.thorough
def test_the_learners_own_agent_runs_at_home_as_in_the_page(page, tmp_path):
    definitions = FINAL.solution.partition("if __name__")[0]
    own = definitions.replace("return trace.answer or", "return f'وكيلي: {trace.answer}' or")
    code = f"{own}print(ask(SimulatedModel(), {REQUEST!r}, print))\n"
    page.goto("project/challenge/")
    lab = find(page, FINAL.id)
    assert run(lab, code) == "done"
    in_page = output(lab).text_content().strip()
    assert press(lab, "check") == "passed"
    expect(lab.locator(".is-report__skill")).to_have_count(6)

    follow(page, "project/take-home/")
    widget = find(page, WIDGET)
    expect(widget).to_contain_text("اجتزت الفحص")
    folder = unzipped(downloaded(widget, "download").path(), tmp_path)
    assert (folder / "agent.py").read_text(encoding="utf-8") == code
    assert in_page.startswith("وكيلي: شبام")
    assert run_home(folder, REQUEST).stdout.strip() == in_page


def test_with_no_code_the_reference_is_offered_and_a_failure_can_be_retried(page, tmp_path):
    page.add_init_script(SAVE_DATA)
    page.goto("project/take-home/")
    widget = page.locator(f'[data-lab="{WIDGET}"]')
    expect(widget).to_contain_text("لم تكتب حلًا")
    expect(widget.locator("[data-action=download]")).to_be_hidden()
    page.route("**/*.zip", lambda route: route.abort(), times=1)
    assert press(widget, "download-reference") == "error"
    expect(widget).to_contain_text("تعذّر تنزيل")
    folder = unzipped(downloaded(widget, "retry").path(), tmp_path)
    assert (folder / "agent.py").read_text(encoding="utf-8") == FINAL.solution


@pytest.mark.thorough
def test_the_appointments_download_holds_the_learners_code(page):
    code = "TOOLS = []\nmake_app = print\n"
    page.goto("production/challenge/")
    assert run(find(page, "production/appointments"), code) == "done"
    widget = find(page, "production/challenge/download")
    expect(widget).to_contain_text("لم تجتز الفحص")
    with ZipFile(downloaded(widget, "download").path()) as files:
        assert files.read("appointments/app.py").decode() == code
