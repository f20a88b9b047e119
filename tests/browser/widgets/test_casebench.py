import json
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from tests.browser.labs import downloaded, find, output, press, scrolls_sideways
from tests.mock_model import MockModel, calling, switch_on


@pytest.fixture
def bench(shared_page):
    if "workbench/" not in shared_page.url:
        shared_page.goto("workbench/")
    widget = shared_page.locator("[data-lab=cases]")
    press(widget, "reset")
    return widget


def tab(bench, name):
    bench.locator(f"[data-tab={name}]").click()


def score(bench, role="accuracy"):
    tile = bench.locator(f"[data-role={role}]")
    return int(tile.get_attribute("data-right")), int(tile.get_attribute("data-total"))


def test_a_better_description_is_compared_and_its_download_passes(bench, tmp_path):
    assert press(bench, "run") == "done"
    before, _ = score(bench)
    tab(bench, "tools")
    bench.locator("[data-role=tool]").select_option("clinic_info")
    bench.locator("[data-field=description]").fill("يعرض العنوان وساعات الدوام ورقم الهاتف.")
    assert press(bench, "run") == "done"
    tab(bench, "compare")
    expect(bench.locator("[data-role=comparison]")).to_contain_text("ضجيجًا")
    assert score(bench)[0] > before
    tab(bench, "download")
    ZipFile(downloaded(bench, "download-tests").path()).extractall(tmp_path)
    command = [sys.executable, "-S", "-E", "-m", "toolcall.evaluate", "cases.json", "--json"]
    printed = subprocess.check_output(command, cwd=tmp_path / "agent-tests")
    assert json.loads(printed)["right"] == score(bench)[0]


def test_a_bad_row_is_named_and_mended_in_place(bench):
    bench.page.set_viewport_size({"width": 360, "height": 740})
    tab(bench, "import")
    bench.locator("[data-role=import-text]").fill("الطلب;الأداة\n<img src=x>;\nألغِ الحجز 5;cancel")
    assert press(bench, "import") == "done"
    expect(bench.locator("[data-role=imported]")).to_contain_text("الصف 3")
    press(bench, "show-bad")
    press(bench, "edit-case")
    bench.locator("[data-field=tool]").select_option("cancel_visit")
    expect(output(bench)).to_be_empty()
    assert not scrolls_sideways(bench.page)
    bench.page.reload()
    assert press(bench, "run") == "done"
    assert (score(bench)[1], bench.locator("img").count()) == (2, 0)


def test_a_real_run_states_its_requests_and_a_refusal_is_no_score(bench):
    with MockModel() as model:
        switch_on(bench.page, model.url)
        expect(bench.locator("[data-action=run]")).to_contain_text("13")
        model.fail(401)
        assert press(bench, "run") == "error"
        assert bench.locator("[data-role=real-accuracy]").count() == 0
        model.reset()
        model.answer = lambda body: calling("clinic_info")
        assert press(bench, "run") == "done"
        assert score(bench, "real-accuracy") == (3, 12)
    press(bench, "use-simulated")


def test_the_checker_sends_its_tools(bench):
    page = bench.page
    page.goto("checker/")
    find(page, "checker").locator("[data-action=to-cases]").click()
    expect(page.locator("[data-lab=cases] .is-notices")).to_contain_text("الأدوات المستوردة")
