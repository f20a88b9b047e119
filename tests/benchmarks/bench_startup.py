"""Times the built site beside stock Pyodide, and measures its page weight and memory.

    ISTIDAA_SITE=site PYTHONPATH=. python tests/benchmarks/bench_startup.py [PART ...]

The parts are start, langchain, sdks, size, memory, phone and endurance. With none, all run.
ROUNDS=N sets how many times each timing is taken.
"""

import json
import os
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from tests.benchmarks.sdk_programs import FIRST_CALLS, TIMING
from tests.benchmarks.startup_device import memory_samples, slowed
from tests.benchmarks.startup_host import slow_host
from tests.browser.conftest import CHROMIUM
from tests.scratch_page import Lab

from istidaa.paths import EXERCISES

ROUNDS = int(os.environ.get("ROUNDS", "3"))
CYCLES = 40
PARTS = ["start", "langchain", "sdks", "size", "memory", "phone", "endurance"]
FIRST_LESSON = "tools/what-is-a-call/"
TARGETS = {
    "First visit, to the first validation": 0.65,
    "Return visit": 0.25,
    "Stop, then the next result": 0.20,
    "Return visit, to the first LangChain agent result": 0.25,
    "Return visit, to the first OpenAI result": 0.35,
    "Return visit, to the first Anthropic result": 0.35,
}
FIRST, RETURN, STOP, AGENT_RETURN, OPENAI_RETURN, ANTHROPIC_RETURN = TARGETS

VALIDATION = """from toolcall import validate
schema = {"type": "object", "properties": {"days": {"type": "integer"}}}
print("problems:", len(validate(schema, {"days": "3"})))
"""
AGENT = '''from langchain.agents import create_agent
from langchain.tools import tool
from toolcall.langchain_model import SimulatedChatModel

@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return "مشمس"

agent = create_agent(SimulatedChatModel(), [get_weather])
result = agent.invoke({"messages": ["ما حالة الطقس في عمّان؟"]})
print("messages:", len(result["messages"]))
'''
LOOP = '''from toolcall import SimulatedModel, run_loop, tool

@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return "مشمس"

print(run_loop(SimulatedModel(), [get_weather], "ما حالة الطقس في عمّان؟").stop)
'''
CREW = "from crewai import Agent, Crew, Task\nprint(Crew.__name__)"
EXPECTED = {VALIDATION: "problems: 1", AGENT: "messages: 4", LOOP: "answer"}
EXPECTED |= dict.fromkeys(FIRST_CALLS.values(), "get_weather")
ARCHIVES = {VALIDATION: "validation", AGENT: "langchain", LOOP: "loop"}
ARCHIVES |= {code: sdk for sdk, code in FIRST_CALLS.items()}


@contextmanager
def visitor(playwright):
    """A new device. Its profile is on disk, since a private window caches no large file."""
    with TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, executable_path=CHROMIUM)
        context.set_default_timeout(120_000)
        try:
            yield context
        finally:
            context.close()


class Ours:
    def __init__(self, page, url):
        page.goto(url + "scratch/", wait_until="commit")
        self.lab = Lab(page)
        self.run, self.spin, self.stop = self.lab.run, self.lab.spin, self.lab.stop


class Stock:
    def __init__(self, page, url):
        page.goto(url + "stock/")
        self.page = page

    def run(self, code):
        archive = f"{ARCHIVES[code]}.zip"
        return self.page.evaluate("(given) => run(...given)", [archive, code])

    def spin(self):
        self.page.evaluate("spin('while 1: pass')")

    def stop(self):
        """Its next run ends the worker."""


def visit(context, url, kind, code):
    """Opens the page in a new tab and runs the code at once."""
    earlier = context.pages
    page = context.new_page()
    for tab in earlier:
        tab.close()
    started = time.perf_counter()
    lab = kind(page, url)
    printed = lab.run(code)
    seconds = time.perf_counter() - started
    assert printed == EXPECTED[code], printed
    page.wait_for_timeout(1000)  # The learner reads the result.
    return lab, seconds


def time_start(playwright, url, times):
    for kind in [Ours, Stock] * ROUNDS:
        with visitor(playwright) as context:
            times[FIRST, kind].append(visit(context, url, kind, VALIDATION)[1])
            lab, seconds = visit(context, url, kind, VALIDATION)
            times[RETURN, kind].append(seconds)
            lab.spin()
            started = time.perf_counter()
            lab.stop()
            assert lab.run(VALIDATION) == EXPECTED[VALIDATION]
            times[STOP, kind].append(time.perf_counter() - started)


def time_returns(playwright, url, times, name, code):
    for kind in (Ours, Stock):
        with visitor(playwright) as context:
            visit(context, url, kind, code)
            for _ in range(ROUNDS):
                times[name, kind].append(visit(context, url, kind, code)[1])


def first_lesson(context, link):
    """Opens it and presses Run. Returns the seconds and the bytes until its first result."""
    page = context.new_page()
    for tab in context.pages[:-1]:
        tab.close()
    link.sent.clear()
    started = time.perf_counter()
    page.goto(link.url + FIRST_LESSON, wait_until="commit")
    lab = Lab(page, page.locator("[data-widget=lab]").first.get_attribute("data-lab"))
    lab.root.scroll_into_view_if_needed()
    lab.press("run")
    assert lab.until() == "done", lab.root.inner_text()
    spent = time.perf_counter() - started, sum(size for _, size in link.sent)
    page.wait_for_timeout(1000)
    return spent


def measure_size(playwright, link, site):
    with visitor(playwright) as context:
        _, size = first_lesson(context, link)
    whole = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
    yield "Downloaded before the first lesson's first result", f"{size / 1e6:.2f} MB", "7 MB"
    yield "Whole course offline", f"{whole / 1e6:.1f} MB", "70 MB"
    weight = heaviest_page_without_a_lab(playwright, link, site)
    yield "Heaviest page without a lab", weight, "400 KB"


def time_on_a_phone(playwright, link):
    """Once each, since the link decides most of it."""
    usual, link.bits_a_second = link.bits_a_second, 1.6e6
    times = defaultdict(list)
    for kind in (Ours, Stock):
        with visitor(playwright) as context, slowed(4):
            for name in (FIRST, RETURN):
                times[name].append(visit(context, link.url, kind, VALIDATION)[1])
    link.bits_a_second = usual
    for name, (ours, stock) in times.items():
        figures = f"{ours:.1f} s, stock {stock:.1f} s, share {ours / stock:.2f}"
        yield f"{name}, at 1.6 Mbit/s and a quarter of the processor", figures, ""


def time_warm_requests(playwright, url):
    with visitor(playwright) as context:
        for sdk, code in FIRST_CALLS.items():
            added = Ours(context.pages[0], url).run(code + TIMING).split()[-1]
            yield f"A warm request through `{sdk}`, beyond the model's time", f"{added} ms", "30 ms"


def heaviest_page_without_a_lab(playwright, link, site):
    weights = {}
    for address in ("glossary/", "progress/", "hosting/"):
        if not (site / address).is_dir():
            continue
        with visitor(playwright) as context:
            link.sent.clear()
            context.pages[0].goto(link.url + address, wait_until="networkidle")
            assert not [name for name, _ in link.sent if "assets/runtime/" in name], address
            weights[address] = sum(size for _, size in link.sent)
    address = max(weights, key=weights.get)
    return f"{weights[address] / 1000:.0f} KB (`{address}`)"


TIME_CHECK = """(root) => new Promise((resolve) => {
  const started = performance.now();
  root.querySelector("[data-action=check]").click();
  const look = () => /passed|failed|error/.test(root.dataset.state) &&
    resolve([root.dataset.state, performance.now() - started]);
  new MutationObserver(look).observe(root, { attributeFilter: ["data-state"] });
})"""


def walk(page, url, site):
    """Solves the first exercise of every module in one worker. Returns the warm checks' times."""
    milliseconds = []
    for module in json.loads((site / "assets/outline.json").read_text("utf-8"))["modules"]:
        exercises = [
            (lesson["url"], lab["id"])
            for lesson in module["lessons"]
            for lab in lesson["labs"]
            if lab["kind"] == "exercise"
        ]
        for address, lab_id in exercises[:1]:
            # A click on a link is what keeps the page, and with it the worker.
            page.evaluate(
                """(href) => document.querySelector("article")
                  .appendChild(Object.assign(document.createElement("a"), { href })).click()""",
                url + address,
            )
            lab = Lab(page, lab_id)
            lab.root.scroll_into_view_if_needed()
            lab.editor.fill((EXERCISES / lab_id / "solution.py").read_text("utf-8"))
            checks = [lab.root.evaluate(TIME_CHECK) for _ in range(6)]
            assert {state for state, _ in checks} == {"passed"}, lab.root.inner_text()
            milliseconds += [spent for _, spent in checks[1:]]
    return milliseconds


def measure_memory(playwright, url):
    """Each peak covers a first visit and the three seconds after its result."""

    def peak(samples, lab):
        lab.page.wait_for_timeout(2000)
        assert max(samples), "No page process was found."
        return f"{max(samples):.0f} MB"

    with visitor(playwright) as context, memory_samples() as samples:
        stock = peak(samples, visit(context, url, Stock, LOOP)[0])
    with visitor(playwright) as context, memory_samples() as samples:
        lab = visit(context, url, Ours, LOOP)[0].lab
        yield "Peak memory for a `@tool` loop", f"{peak(samples, lab)}, stock {stock}", "350 MB"
        assert lab.run(AGENT) == EXPECTED[AGENT]
        assert lab.run(CREW) == "Crew"
        yield "The same after loading LangChain and CrewAI", peak(samples, lab), "550 MB"
        samples.clear()
        lab.editor.fill("print(missing_name)")
        lab.root.locator(".is-problem").first.wait_for()
        yield "The same while typing, with the editor's own worker", peak(samples, lab), ""


def measure_endurance(playwright, url, site):
    with visitor(playwright) as context, memory_samples() as samples:
        ours, _ = visit(context, url, Ours, VALIDATION)
        peaks = []
        for _ in range(4):
            samples.clear()
            for _ in range(CYCLES // 4):
                ours.spin()
                ours.stop()
                ours.run(VALIDATION)
            peaks.append(f"{max(samples):.0f}")
        samples.clear()
        checks = walk(ours.lab.page, url, site)
        return [
            ("Warm check, median", f"{median(checks):.0f} ms", "150 ms"),
            (f"Peak memory in each quarter of {CYCLES} stops", f"{', '.join(peaks)} MB", "level"),
            ("Peak memory in a walk through every module", f"{max(samples):.0f} MB", ""),
        ]


def main(parts):
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"No part is called {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    site = Path(os.environ.get("ISTIDAA_SITE", "site")).resolve()
    times = defaultdict(list)
    rows = []
    with slow_host(site) as link, sync_playwright() as playwright:
        if "start" in parts:
            time_start(playwright, link.url, times)
        if "langchain" in parts:
            time_returns(playwright, link.url, times, AGENT_RETURN, AGENT)
        if "sdks" in parts:
            time_returns(playwright, link.url, times, OPENAI_RETURN, FIRST_CALLS["openai"])
            time_returns(playwright, link.url, times, ANTHROPIC_RETURN, FIRST_CALLS["anthropic"])
            rows += time_warm_requests(playwright, link.url)
        print(f"| Median of {ROUNDS}, gzip host at 20 Mbit/s | Ours | Stock | Share | Target |")
        print("|---|---|---|---|---|")
        for name, target in TARGETS.items():
            if times[name, Ours]:
                ours, stock = median(times[name, Ours]), median(times[name, Stock])
                print(
                    f"| {name} | {ours:.2f} s | {stock:.2f} s | {ours / stock:.2f} | {target:.2f} |"
                )
        sys.stdout.flush()
        if "size" in parts:
            rows += measure_size(playwright, link, site)
        if "memory" in parts:
            rows += measure_memory(playwright, link.url)
        if "phone" in parts:
            rows += time_on_a_phone(playwright, link)
        if "endurance" in parts:
            rows += measure_endurance(playwright, link.url, site)
    print("\n| | Measured | Target |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
