from playwright.sync_api import expect
from tests.browser.labs import EXERCISE, LESSON, SAVE_DATA, code_in, find, write

THEIRS = 'print("من زميلي")'


def link_from(widget):
    widget.locator("[data-action=share]").click()
    return widget.locator("[data-role=share-link]").input_value()


def test_a_link_shows_code_as_another_s_and_replaces_nothing_unasked(page):
    page.add_init_script(SAVE_DATA)
    page.goto(LESSON)
    lab = find(page, EXERCISE)
    lab.locator("input[type=file]").set_input_files(
        {"name": "a.PY", "mimeType": "text/plain", "buffer": THEIRS.encode("utf-8-sig")}
    )
    expect(lab.locator(".cm-content")).to_have_text(THEIRS)
    link = link_from(lab)
    write(lab, "mine = 1")

    page.goto(link[:-9])
    expect(lab.locator("[data-role=shared]")).to_contain_text("ناقص")
    page.goto("about:blank")
    page.goto(link)
    expect(lab.locator("[data-role=shared] pre")).to_have_text(THEIRS)
    assert code_in(lab) == "mine = 1"
    lab.locator("[data-action=take-shared]").click()
    assert code_in(lab) == THEIRS
    expect(lab).to_have_attribute("data-state", "idle")
    assert "#" not in page.url
    assert "mine = 1" in page.evaluate(f"localStorage['istidaa:lab:{EXERCISE}']")


def test_the_checker_and_the_workbench_share_their_work(page):
    # Sharing needs no Python.
    page.route("**/runtime/**", lambda route: route.abort())
    for name in ("checker", "workbench"):
        page.goto(f"{name}/")
        widget = find(page, name)
        if name == "checker":
            write(widget, '{"name": "water_plants"}')
        page.goto(link_from(widget))
        expect(widget.locator("[data-action=take-shared]")).to_be_visible()
        expect(widget.locator("[data-role=shared] pre")).to_contain_text("_")
