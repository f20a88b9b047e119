from playwright.sync_api import expect
from tests.browser.labs import downloaded, find, output, press, run, scrolls_sideways
from tests.mock_model import MockModel, saying, switch_on

RETRIED = """from openai import OpenAI
faults = {"x-simulate-fault": "rate_limit, ok"}
client = OpenAI(api_key="sk-" + "secret", default_headers=faults)
messages = [{"role": "user", "content": "<i>مرحبًا</i>"}]
with client.chat.completions.stream(model="any", messages=messages) as stream:
    print(stream.get_final_completion().choices[0].message.content)
"""


def test_an_sdk_runs_shows_its_requests_and_reaches_a_connected_model(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("scratch/")
    lab = find(page, "scratch")
    assert run(lab, RETRIED) == "done"
    http = lab.locator("[data-role=http]")
    expect(http).to_contain_text("وأجاب نموذج محاكى")
    refused, streamed = http.locator("[data-role=exchange]").all()
    expect(refused).to_contain_text("429")
    expect(refused.locator("p")).to_contain_text("Retry-After")
    streamed.locator("[data-action=exchange]").click()
    streamed.locator("[data-action=headers]").first.click()
    for text in ("Bearer ***", "<i>مرحبًا</i>", "data: [DONE]"):
        expect(streamed).to_contain_text(text)
    expect(http).not_to_contain_text("sk-secret")
    assert not scrolls_sideways(page)

    file = downloaded(lab, "download").path().read_text("utf-8")
    assert "python -m toolcall.provider" in file
    assert file.endswith(RETRIED)

    with MockModel() as mock:
        switch_on(page, mock.url)
        mock.answer = lambda body: saying("من النموذج الحقيقي")
        assert press(lab, "run") == "done"
    expect(output(lab)).to_have_text("من النموذج الحقيقي")
    expect(http).to_contain_text("سأل النموذج الحقيقي")
