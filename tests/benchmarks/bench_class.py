"""Times the class page: regrading 40 pupils by 11 exercises, and opening 400 files.

    ISTIDAA_SITE=site PYTHONPATH=. python tests/benchmarks/bench_class.py

The baseline is one pupil graded alone, which is what a new Python for each pupil would cost.
"""

import os
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

from playwright.sync_api import expect, sync_playwright
from tests.browser.classroom.pupils import exported_rows, hand_in, progress, regrade, zipped
from tests.browser.conftest import CHROMIUM

from istidaa.content.course import modules
from istidaa.server import serving

PUPILS, EXERCISES, FILES = 40, 11, 400
TARGET_SECONDS = 60
WRONG_SHARE = 0.25
COURSE = [one for module in modules() for page in module.lessons for one in page.exercises]


def class_of(size, exercises):
    """The files, and the marks that they should earn. No two answers are the same text."""
    random, files, expected = Random(0), {}, {}
    for number in range(size):
        name, labs = f"طالب {number}", {}
        for one in exercises:
            wrong = random.random() < WRONG_SHARE
            code = random.choice(one.mistakes).code if wrong else one.solution
            labs[one.id] = {"code": f"{code}\n# {name}\n", "passed": not wrong, "attempts": 2}
            expected[name, one.id] = "0" if wrong else "1"
        files[f"{number}.json"] = progress(name, labs)
    return files, expected


@contextmanager
def timed(label):
    started, took = time.perf_counter(), []
    yield took
    took.append(time.perf_counter() - started)
    print(f"{label}: {took[0]:.1f} s", flush=True)


def regrading(page, size):
    files, expected = class_of(size, COURSE[:EXERCISES])
    hand_in(page, files)
    with timed(f"Regrade {size} by {EXERCISES}, from the click") as took:
        regrade(page, timeout=600_000)
    rows = {row["الاسم"]: row for row in exported_rows(page)}
    wrong = [(name, lab) for (name, lab), mark in expected.items() if rows[name][lab] != mark]
    assert wrong == [], wrong
    return took[0]


def many_files(page):
    archive = zipped(class_of(FILES, COURSE)[0])
    with timed(f"Open a zip of {FILES} files, each of {len(COURSE)} exercises"):
        hand_in(page, {"class.zip": archive})
    with timed("Reload"):
        page.reload()
        expect(page.locator("[data-role=grid]")).to_be_visible()
    with timed("Turn a page"):
        page.locator("[data-action=next]").click()
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    with timed("Export"):
        assert len(exported_rows(page)) == FILES


def main():
    with serving(Path(os.environ["ISTIDAA_SITE"])) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)

        def first_visit(measure, *details):
            with browser.new_context(service_workers="block") as context:
                page = context.new_page()
                page.goto(f"{url}class/")
                return measure(page, *details)

        alone, together = first_visit(regrading, 1), first_visit(regrading, PUPILS)
        print(f"Share of {PUPILS} alone: {together / (PUPILS * alone):.2f}")
        print(f"Target of {TARGET_SECONDS} s: {'met' if together < TARGET_SECONDS else 'not met'}")
        first_visit(many_files)


if __name__ == "__main__":
    main()
