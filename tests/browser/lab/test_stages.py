from playwright.sync_api import expect
from tests.browser.labs import files_of, find, press, write


def test_each_stage_has_its_verdict_and_hints_go_to_the_one_that_fails(page):
    page.goto("tools/challenge/")
    lab = find(page, "tools/library_assistant")
    write(lab, files_of(lab)["solution"].replace("range(max_steps)", "range(6)"))
    assert press(lab, "check") == "failed"
    verdicts = lab.locator("[data-role=stage-verdict]")
    expect(verdicts).to_have_text(["تمّت", "تمّت", "لم تتم بعد"])
    lab.locator("[data-action=hint]").click()
    page.reload()
    expect(lab.locator("[data-role=hint]")).to_contain_text(["المرحلة 3، التلميح 1 من 2"])
