"""The Python runtime, through the scratch page."""

import re

import pytest
from playwright.sync_api import expect
from tests.scratch_page import Lab

from istidaa import server

RANDOM = "import random; print(random.random())"
WHICH_WORKER = "import js; print(js.performance.timeOrigin)"
PYDANTIC = "from pydantic import TypeAdapter; print(TypeAdapter(int).validate_python('3') + 1)"
# Only a worker that started from a snapshot has these before its first run imports them.
HAS_PYDANTIC = "import sys; print('pydantic_core' in sys.modules)"
SNAPSHOT = """async () => {
  const cache = await caches.open("istidaa-snapshots");
  const [request] = await cache.keys();
  const response = request && (await cache.match(request));
  return { cache, request, response, header: response?.headers.get("Istidaa-Snapshot") ?? "" };
}"""


def open_scratch(page, address="scratch/"):
    page.goto(address)
    return Lab(page)


def wait_for_snapshot(page, library):
    for _ in range(1200):
        if f'"{library}"' in page.evaluate(f"async () => (await ({SNAPSHOT})()).header"):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"No snapshot with {library} was stored")


def expect_workers(page, count):
    for _ in range(600):
        if len(page.workers) == count:
            return
        page.wait_for_timeout(100)
    assert len(page.workers) == count


def failure_of(lab, code="print(1)"):
    lab.start(code)
    assert lab.until() == "error"
    return lab.root.inner_text()


def retry(lab):
    lab.press("retry")
    assert lab.until() == "done", lab.root.inner_text()
    return lab.output.text_content().strip()


@pytest.fixture(scope="module")
def lab(shared_page):
    """Opened first on a deep page, under a sub-path, on a host that sends no special headers."""
    shared_page.clock.install()
    lab = open_scratch(shared_page)
    assert lab.run(PYDANTIC) == "4"
    wait_for_snapshot(shared_page, "pydantic")
    return lab


def test_stop_ends_an_endless_loop_and_keeps_the_code(lab):
    assert lab.page.evaluate("typeof SharedArrayBuffer") == "undefined"
    lab.spin()
    lab.stop()
    assert lab.editor.inner_text().strip() == "while 1: pass"
    assert lab.run("print(2)") == "2"


def test_the_time_limit_ends_an_endless_loop_and_says_how_long_it_is(lab):
    lab.spin()
    lab.page.clock.fast_forward(31_000)
    assert lab.until() == "stopped"
    expect(lab.root).to_contain_text("30 ثانية")
    assert lab.run("print(2)") == "2"


def test_nothing_of_a_stopped_flood_reaches_the_next_run(lab):
    # An endless flood could reach the output limit, and end by itself before Stop is pressed.
    lab.spin('for _ in range(40_000): print("سطر")\nwhile 1: pass')
    expect(lab.output).to_contain_text("سطر")
    lab.stop()
    assert lab.run("print('next')") == "next"


def test_replaced_workers_are_ended_and_restored_ones_have_their_own_random_numbers(lab):
    numbers = set()
    for _ in range(3):
        lab.spin()
        lab.stop()
        assert lab.run(HAS_PYDANTIC) == "True"
        numbers.add(lab.run(RANDOM))
    assert len(numbers) == 3
    assert lab.run(PYDANTIC) == "4"
    expect_workers(lab.page, 1)


def test_a_crash_is_explained_and_the_next_run_works(lab):
    assert "توقف بايثون فجأة" in failure_of(lab, "import os; os.abort()")
    assert lab.run("print(2)") == "2"


def test_a_worker_that_ran_out_of_memory_is_replaced(lab):
    worker = lab.run(WHICH_WORKER)
    assert "نفدت الذاكرة" in failure_of(lab, "print(len(bytes(1500 * 2**20)))")
    assert lab.run(WHICH_WORKER) != worker


def test_stop_keeps_all_that_was_printed(lab):
    lab.spin('for n in range(3000): print(n)\nprint("last", end="")\nwhile 1: pass')
    expect(lab.output).to_contain_text("2999\nlast")
    lab.stop()
    expect(lab.output).to_contain_text("2999\nlast")


def test_a_failed_download_inside_an_import_is_explained_and_retried(lab):
    lab.page.context.route("**/source-*", lambda route: route.abort())
    code = "print(__import__('tab' + 'nanny').__name__)"
    assert "تعذّر تنزيل" in failure_of(lab, code)
    lab.page.context.unroute("**/source-*")
    assert retry(lab) == "tabnanny"


def test_a_framework_shows_its_name_and_size_and_stopping_its_download_keeps_the_worker(lab):
    worker = lab.run(WHICH_WORKER)
    lab.page.context.route("**/langchain-code.*", lambda route: None)
    lab.start("import langchain")
    expect(lab.root).to_contain_text(re.compile(r"LangChain.*\d ميغابايت"))
    lab.stop()
    assert lab.run(WHICH_WORKER) == worker


def test_a_framework_is_let_go_for_the_next_one_and_when_the_page_has_no_use_for_it(page):
    page.clock.install()
    lab = open_scratch(page)
    held = "import sys; print([name for name in ('pypdf', 'pytest') if name in sys.modules])"
    assert lab.run(f"import pypdf\n{held}") == "['pypdf']"
    assert lab.run(f"import pytest\n{held}") == "['pytest']"
    expect_workers(page, 1)
    worker = lab.run(f"import pytest\n{WHICH_WORKER}")
    page.clock.fast_forward(31_000)
    assert lab.run(WHICH_WORKER) == worker
    page.clock.fast_forward(31_000)
    assert lab.run(held) == "[]"


def test_a_damaged_copy_of_the_interpreter_is_replaced(lab):
    lab.page.evaluate(
        """async () => {
          const cache = await caches.open("istidaa-interpreter");
          const [request] = await cache.keys();
          await cache.put(request, new Response("x", await cache.match(request)));
        }"""
    )
    lab.page.reload()
    assert lab.run("print(2)") == "2"


def test_the_worker_outlives_instant_navigation(lab):
    worker = lab.run(WHICH_WORKER)
    lab.page.locator("header a.md-logo").click()
    expect(lab.root).to_have_count(0)
    lab.page.go_back()
    assert lab.run(WHICH_WORKER) == worker


@pytest.mark.parametrize(
    ("change", "restored"),
    [
        ("", "True"),
        ('header = header.replace(/"build":"./, \'"build":"x\')', "False"),
        ("body = new Blob([new Uint8Array(body.size)])", "False"),
    ],
    ids=["intact", "another build", "damaged"],
)
def test_a_return_visit_restores_only_a_sound_snapshot(lab, change, restored):
    wait_for_snapshot(lab.page, "pydantic" if restored == "True" else "python")
    lab.page.evaluate(
        f"""async () => {{
          let {{ cache, request, response, header }} = await ({SNAPSHOT})();
          let body = await response.blob();
          {change};
          const headers = {{ "Istidaa-Snapshot": header }};
          await cache.put(request, new Response(body, {{ headers }}));
        }}"""
    )
    lab.page.reload()
    assert lab.run(HAS_PYDANTIC) == restored


@pytest.mark.parametrize("suffix", [".wasm", ".js"])
def test_a_wrong_mime_type_is_named(page, suffix):
    page.context.route(
        f"**/assets/runtime/*{suffix}",
        lambda route: route.fulfill(body="", content_type="text/plain"),
    )
    message = failure_of(open_scratch(page))
    assert "MIME" in message
    assert "text/plain" in message
    assert server.TYPES[suffix] in message


@pytest.mark.thorough
def test_a_standby_is_kept_only_during_a_long_run(page):
    lab = open_scratch(page)
    assert lab.run("import time; time.sleep(1.5); print(1)") == "1"
    expect_workers(page, 1)
    lab.spin()
    expect_workers(page, 2)
    lab.stop()
    assert lab.run("print(2)") == "2"
    expect_workers(page, 1)


def test_a_stalled_start_times_out_and_a_retry_works(page):
    page.clock.install()
    page.context.route("**/*.wasm", lambda route: None)
    lab = open_scratch(page)
    lab.start("print(2)")
    while lab.root.get_attribute("data-state") == "loading":
        page.clock.fast_forward(31_000)
    expect(lab.root).to_contain_text("انتهت المهلة")
    page.context.unroute("**/*.wasm")
    assert retry(lab) == "2"


def test_saving_data_waits_for_run_and_being_offline_is_named(page):
    page.add_init_script(
        "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
    )
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    lab = open_scratch(page)
    lab.editor.wait_for()
    page.wait_for_load_state("networkidle")
    assert [url for url in asked if "/assets/runtime/" in url] == []
    page.context.set_offline(True)
    assert "لا اتصال بالشبكة" in failure_of(lab)
