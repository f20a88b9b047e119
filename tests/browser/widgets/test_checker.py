import json

import pytest
from playwright.sync_api import expect

PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text || "x".repeat(10_000_000));
  const options = {clipboardData, bubbles: true, cancelable: true};
  editor.dispatchEvent(new ClipboardEvent("paste", options));
}"""


@pytest.fixture(scope="module")
def lab(shared_page):
    shared_page.goto("checker/")
    return shared_page.locator('[data-lab="checker"]')


def example(lab, name, tab):
    lab.locator(f"[data-example={name}]").click()
    expect(lab).to_have_attribute("data-state", "done")
    lab.locator(f"[data-tab={tab}]").click()


def paste(lab, text):
    lab.locator(".cm-content").press("ControlOrMeta+a")
    lab.locator(".cm-content").evaluate(PASTE, text)


def expect_verdicts(lab, *verdicts):
    for judge, valid in zip(("jsonschema", "pydantic", "pydantic-strict"), verdicts, strict=True):
        expect(lab.locator(f"[data-judge={judge}]")).to_have_attribute("data-valid", valid)


def test_a_faulty_definition_is_explained_and_its_conversion_is_accepted(lab):
    example(lab, "faulty", "report")
    expect(lab.locator("[data-level=error]")).to_contain_text("number")
    expect(lab.locator("[data-provider=chat]")).to_have_attribute("data-accepts", "false")
    lab.locator("[data-tab=convert]").click()
    lab.locator("[data-format=anthropic]").click()
    lab.locator("[data-option=strict]").check()
    expect(lab.locator("[data-role=conversion] pre")).to_contain_text('"strict": true')
    with lab.page.expect_download() as download:
        lab.locator("[data-action=download]").click()
    paste(lab, download.value.path().read_text())
    expect(lab.locator("[data-role=name]")).to_have_text("train_book")
    lab.locator("[data-tab=report]").click()
    expect(lab.locator("[data-provider=anthropic]")).to_have_attribute("data-accepts", "true")


def test_the_form_and_the_text_feed_the_same_judges(lab):
    example(lab, "python", "try")
    lab.locator("[data-field=city]").fill("مسقط")
    lab.locator("[data-field=start]").fill("2027-01-31")
    expect_verdicts(lab, "true", "true", "true")
    lab.locator("[data-field=days]").fill("٣")
    expect_verdicts(lab, "false", "false", "false")
    lab.locator("[data-role=arguments]").fill('{"city": "عدن", "start": "2027-01-31", "days": "3"}')
    expect_verdicts(lab, "false", "true", "false")
    expect(lab.locator("[data-field=city]")).to_have_value("عدن")


def test_nested_objects_and_lists_are_filled_and_unknown_properties_kept(lab):
    example(lab, "nested", "try")
    arguments = lab.locator("[data-role=arguments]")
    arguments.fill('{"extra": 1}')
    lab.locator("[data-field=origin] button").click()
    lab.locator('[data-field="origin.name"]').fill("وهران")
    lab.locator("[data-field=stops] > button").click()
    lab.locator('[data-field="stops[].name"]').fill("فاس")
    expected = {"origin": {"name": "وهران"}, "stops": [{"name": "فاس"}], "extra": 1}
    assert json.loads(arguments.input_value()) == expected


def test_a_runaway_pattern_a_recursive_schema_and_markup_are_harmless(lab):
    properties = {"a": {"type": "string", "pattern": "^(a+)+$"}, "<b>next</b>": {"$ref": "#"}}
    schema = {"type": "object", "properties": properties}
    paste(lab, json.dumps({"name": "<b>x</b>", "inputSchema": schema}))
    expect(lab.locator("[data-role=name]")).to_have_text("<b>x</b>")
    lab.locator("[data-tab=try]").click()
    lab.locator("[data-field=a]").fill("a" * 60 + "!")
    expect_verdicts(lab, "null", "false", "false")
    assert lab.locator("b").count() == 0


def test_a_huge_paste_is_refused_and_an_example_loses_nothing(lab):
    paste(lab, '{"name": "mine",}')
    expect(lab.locator("[data-role=output]")).to_contain_text("فاصلة زائدة")
    paste(lab, "")
    expect(lab.locator("[data-role=output]")).to_contain_text("أطول من الحد")
    example(lab, "list", "report")
    lab.locator("[data-action=restore]").click()
    expect(lab.locator(".cm-content")).to_contain_text("mine")


def test_many_files_open_together_on_a_phone(lab, shared_data):
    lab.page.set_viewport_size({"width": 360, "height": 740})
    files = sorted((shared_data / "github-mcp-tools").rglob("*.snap"))
    lab.locator("input[type=file]").set_input_files(files)
    expect(lab.locator("[data-tool]")).to_have_count(117)
    assert lab.locator("[data-only=error], [data-only=refused]").count() == 0
    lab.locator("input[type=search]").fill("get_me")
    lab.locator("[data-tool]:visible").first.click()
    expect(lab.locator("[data-role=name]")).to_have_text("get_me")
    assert lab.page.evaluate("document.documentElement.scrollWidth") <= 360
    lab.page.reload()
    expect(lab.locator(".cm-content")).to_contain_text("annotations")


def test_what_was_not_read_is_said_and_an_old_verdict_does_not_stay(lab):
    paste(lab, 'tools = [imported, {"name": "own", "description": f"{now()}", "parameters": {}}]')
    expect(lab.locator("[data-role=name]")).to_have_text("own")
    expect(lab.locator("[data-role=output] [data-tone=warn]")).to_contain_text("imported")
    paste(lab, "event: message")
    expect(lab).to_have_attribute("data-state", "error")
    expect(lab.locator("[data-role=name]")).to_have_count(0)
