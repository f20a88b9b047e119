"""The real model in the page, against a mock on localhost. The service worker is on."""

import re

import pytest
from playwright.sync_api import expect
from tests.browser.labs import find, follow, output, press, run, write
from tests.mock_model import (
    MockModel,
    call_then_answer,
    connect,
    dead_address,
    saying,
    switch_on,
)

KEY = "sk-test-Abc123xyz789"
ASK = """from toolcall import SimulatedModel
print(SimulatedModel().respond([{"role": "user", "content": "مرحبًا"}])["content"])"""
# Runs the page's long timers at once, so that a run's time limit would strike if it were set.
LONG_TIMERS = """() => {
  const [set, clear, waiting] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (job, delay) => {
    const id = set(job, delay);
    if (delay > 10_000 && delay <= 30_000) waiting.set(id, job);
    return id;
  };
  window.clearTimeout = (id) => { waiting.delete(id); clear(id); };
  window.passTimeLimit = () => [...waiting.values()].forEach((job) => job());
}"""
STORED = """async () => {
  const texts = [JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state])];
  texts.push(document.cookie, document.documentElement.outerHTML);
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      texts.push(request.url);
      if (name.includes("snapshot")) texts.push(await (await cache.match(request)).text());
    }
  }
  return texts;
}"""


@pytest.fixture(scope="module")
def server():
    with MockModel() as mock:
        yield mock


@pytest.fixture(scope="module")
def tab(new_context):
    with new_context(service_workers="allow") as context:
        page = context.new_page()
        page.goto("real-model/")
        page.wait_for_function("navigator.serviceWorker.controller")
        # Only a worker that starts after this is under the service worker.
        page.reload()
        yield page


@pytest.fixture
def mock(server, tab):
    server.reset()
    if not tab.url.endswith("/real-model/"):
        follow(tab, "real-model/")
    return server


@pytest.fixture
def panel(mock, tab):
    return find(tab, "real-model")


@pytest.fixture
def sample(mock, panel, tab):
    """The page's sample, with the mock switched on."""
    assert "نجح الاتصال" in connect(panel, mock.url, key=KEY, extra='{"seed": 7}')
    mock.reset()
    return find(tab, "real-model/first")


@pytest.mark.thorough
def test_each_failure_has_its_own_message_and_switches_nothing_on(mock, panel, site_url):
    with dead_address() as url:
        assert "لا يردّ أي خادم" in connect(panel, url)
    assert "واجهة المحادثة ليست في" in connect(panel, f"{mock.url}/wrong")
    assert "لا يمكن قراءة العنوان" in connect(panel, "جهازي")
    mock.cors = False
    assert f"OLLAMA_ORIGINS={site_url.partition('/ar/')[0]}" in connect(panel, mock.url)
    mock.reset()
    mock.fail(401, f"bad key {KEY}")
    assert "رفض الخادم المفتاح" in connect(panel, mock.url, key=KEY)
    mock.fail(429)
    assert "حدّ الطلبات" in connect(panel, mock.url)
    mock.send("", 429, **{"Retry-After": 90, "Access-Control-Expose-Headers": "*"})
    assert "بالثواني: 90" in connect(panel, mock.url)
    mock.send("<html>")
    assert "ليس JSON" in connect(panel, mock.url)
    mock.hang = True
    assert "انتهت المهلة" in connect(panel, mock.url, timeout="٠٫٢")
    expect(panel).to_have_attribute("data-state", "error")
    expect(panel.locator("[data-role=current-model]")).to_contain_text("النموذج المحاكى")


def test_a_sample_says_who_answers_and_switches_back(mock, sample):
    mock.answer = call_then_answer(city="<b>البصرة</b>")
    expect(sample.locator("[data-role=real-model]")).to_contain_text("يجيب نموذج حقيقي: mock")
    assert press(sample, "run") == "done"
    expect(output(sample)).to_contain_text("قال الخادم: الجو في <b>البصرة</b>")
    expect(sample.locator(".is-trace__top")).to_contain_text("النموذج: mock")
    assert mock.requests[0]["headers"]["authorization"] == f"Bearer {KEY}"
    assert mock.requests[0]["body"]["seed"] == 7

    sample.locator("[data-action=use-simulated]").click()
    expect(sample.locator("[data-role=real-model]")).to_be_hidden()
    assert press(sample, "run") == "done"
    expect(sample.locator(".is-trace__top")).to_contain_text("نموذج محاكى")
    assert len(mock.requests) == 2


def test_a_run_tells_cors_from_a_wrong_address(mock, sample):
    mock.cors = False
    assert run(sample, ASK) == "error"
    expect(output(sample)).to_contain_text("CORS")
    expect(output(sample)).not_to_contain_text("لا يردّ")


def test_a_caught_failure_does_not_explain_a_later_error(mock, sample):
    mock.fail(429)
    caught = "from toolcall import SimulatedModel\ntry: SimulatedModel().respond([])\nexcept: pass"
    assert run(sample, f"{caught}\n1 / 0") == "error"
    expect(output(sample)).not_to_contain_text("429")
    expect(sample).to_contain_text("429")


def test_waiting_is_outside_the_time_limit_and_stop_ends_it(mock, sample, tab):
    tab.evaluate(LONG_TIMERS)
    write(sample, ASK)
    for ending in ("stopped", "done"):
        mock.hang = True
        sample.locator("[data-action=run]").click()
        expect(sample.locator(".is-status")).to_contain_text("ننتظر رد النموذج الحقيقي")
        tab.evaluate("passTimeLimit()")
        if ending == "stopped":
            sample.locator("[data-action=stop]").click()
        else:
            mock.released.set()
        expect(sample).to_have_attribute("data-state", re.compile("done|stopped|error"))
        assert sample.get_attribute("data-state") == ending
    expect(output(sample)).to_contain_text("قال الخادم: مرحبًا")


def test_a_learners_own_code_still_reaches_no_network(mock, sample):
    own = f"from toolcall import RemoteModel\nRemoteModel({mock.url!r}, 'm').respond([])"
    assert run(sample, f"{own}  # SimulatedModel") == "error"
    expect(output(sample)).to_contain_text("لا تتصل بالشبكة")
    assert run(sample, f"import urllib.request as r\nr.urlopen({mock.url!r}, b'{{}}')") == "error"
    assert mock.requests == []


def test_a_check_never_asks_the_real_model(mock, sample, tab):
    follow(tab, "tools/what-is-a-call/")
    exercise = find(tab, "tools/read_call")
    write(exercise, ASK)
    expect(exercise.locator("[data-role=real-model]")).to_contain_text("الفحص")
    assert press(exercise, "check") == "failed"
    assert mock.requests == []
    assert press(exercise, "run") == "done"
    assert len(mock.requests) == 1


def test_the_playground_plays_a_real_call(mock, tab):
    follow(tab, "playground/")
    playground = find(tab, "playground")
    switch_on(tab, mock.url, model="small")
    expect(playground.locator("[data-role=real-model]")).to_contain_text("small")

    def ask(request):
        playground.locator("[data-role=command]").fill(request)
        tab.keyboard.press("Enter")
        expect(playground).to_have_attribute("data-state", re.compile("done|error"))
        return playground.locator("[data-role=log] > *").last.inner_text()

    mock.answer = call_then_answer("calc_eval", expression="6*7")
    assert re.search("جواب النموذج الحقيقي.*42", ask("احسب ستة في سبعة"), re.DOTALL)
    mock.fail(429)
    assert "حدّ الطلبات" in ask("احسب ستة في ثمانية")


def test_the_key_is_never_kept_and_a_reload_contacts_nobody(mock, sample, panel, tab):
    mock.answer = lambda _: saying(f"مفتاحك {KEY}")
    assert run(sample, ASK) == "done"
    expect(output(sample)).to_contain_text("مفتاحك [المفتاح]")
    assert not tab.evaluate(f"async (key) => (await ({STORED})()).some(t => t.includes(key))", KEY)

    mock.reset()
    tab.reload()
    expect(panel.locator("[data-field=address]")).to_have_value(re.compile(re.escape(mock.url)))
    expect(panel.locator("[data-field=key]")).to_have_value("")
    assert press(sample, "run") == "done"
    assert mock.requests == []
