"""What the tests of labs do again and again, as a learner would do it."""

import json
import re

from playwright.sync_api import expect

LESSON = "tools/what-is-a-call/"
EXERCISE = "tools/read_call"
SAMPLE = "tools/what-is-a-call/three-jobs"
QUIZ = "tools/what-is-a-call/who-runs"

# A learner who saves data gets no warm-up, so these pages start Python only when asked to.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def find(page, lab_id):
    lab = page.locator(f'[data-lab="{lab_id}"]')
    expect(lab.locator("[data-action]").first).to_be_visible()
    return lab


def follow(page, address):
    """Moves by the site's own navigation, which keeps the page's scripts alive."""
    page.locator(f'.md-nav--primary a[href$="/{address}"]').first.dispatch_event("click")
    page.wait_for_url(f"**/{address}")


def write(lab, code):
    lab.locator(".cm-content").focus()
    lab.page.keyboard.press("Control+a")
    lab.page.keyboard.insert_text(code)


def code_in(lab):
    return "\n".join(lab.locator(".cm-line").all_text_contents())


def press(lab, action):
    lab.locator(f"[data-action={action}]").first.click()
    expect(lab).not_to_have_attribute("data-state", re.compile("loading|running"))
    return lab.get_attribute("data-state")


def run(lab, code):
    write(lab, code)
    return press(lab, "run")


def output(lab):
    return lab.locator("[data-role=output]")


def files_of(lab):
    return json.loads(lab.locator("[data-part=data]").text_content())


def downloaded(lab, action):
    with lab.page.expect_download() as waiting:
        lab.locator(f"[data-action={action}]").click()
    return waiting.value


def answer_rightly(quiz):
    quiz.locator("[data-correct=true] input").check()
    return press(quiz, "check")


def store(page, lab_id, **record):
    text = json.dumps({"version": 1, "updated": 1000, **record})
    store_text(page, f"istidaa:lab:{lab_id}", text)


def store_text(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def fill_storage(page):
    page.evaluate("""() => {
        for (let size = 1 << 22, key = 0; size >= 1; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
