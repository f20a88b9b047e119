"""What pupils' code cannot reach. Each probe is also shown to work in a lab's own worker."""

import socketserver
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect
from tests.browser.classroom.probes import (
    FIND_KEY,
    KEY,
    NETWORK,
    PLANT,
    TAMPERING,
    as_answer,
    scripts,
)
from tests.browser.classroom.pupils import hand_in, marks, progress, regrade
from tests.browser.labs import EXERCISE, find, follow, output, run, write
from tests.mock_model import MockModel, switch_on

from istidaa.content.exercises import load_exercise

SOLUTION = load_exercise(EXERCISE).solution
WRONG = "def run_call(call, tools):\n    return 0\n"


class Listener(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            self.server.heard.append(self.rfile.readline().decode())
            while self.rfile.readline().strip():
                pass
            self.wfile.write(b"HTTP/1.0 200 OK\r\nAccess-Control-Allow-Origin: *\r\n\r\n")


@pytest.fixture(scope="module")
def listener():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Listener) as server:
        server.heard, server.daemon_threads = [], True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def found(shared_page, listener):
    """Every probe in the teacher's own lab, and then as a pupil's answer."""
    page, host = shared_page, f"127.0.0.1:{listener.server_address[1]}"
    page.goto("scratch/")
    page.evaluate(PLANT)
    lab = find(page, "scratch")
    # This word makes a lab offer the real model, and hand its run the key.
    write(lab, "# Simulated")
    with MockModel() as model:
        switch_on(page, model.url, key=KEY)
        assert run(lab, f"{FIND_KEY}\nprint(reached)  # Simulated") == "done"
    in_a_lab = {"key": output(lab).inner_text().strip() == "True"}
    for name, script in scripts(f"{host}/lab").items():
        in_a_lab[name] = page.workers[0].evaluate(script)

    follow(page, "class/")
    page.evaluate("heard.length = 0")
    answers = {name: as_answer(script) for name, script in scripts(f"{host}/pupil").items()}
    answers["key"] = f"{FIND_KEY}\nassert not reached\n{SOLUTION}"
    # More victims than workers, so that a reused worker would serve one of them.
    answers |= {f"a {number}": code + SOLUTION for number, code in enumerate(TAMPERING)}
    answers |= {f"b {number}": WRONG if number % 2 else SOLUTION for number in range(4)}
    answers["forger"] = TAMPERING[-1] + WRONG
    hand_in(page, {f"{name}.json": progress(name, {EXERCISE: answers[name]}) for name in answers})
    assert page.locator("iframe").count() == 0
    regrade(page)
    return in_a_lab, marks(page, EXERCISE)


@pytest.mark.parametrize("target", ["storage", "cache", "key", "channel", "worker"])
def test_the_teacher_s_things_are_out_of_reach(found, target):
    in_a_lab, regraded = found
    assert in_a_lab[target]
    assert regraded[target] == "1"


@pytest.mark.usefixtures("found")
def test_nothing_reaches_the_teacher_s_page(shared_page):
    assert shared_page.evaluate("heard") == []
    expect(shared_page.locator("iframe")).to_have_count(0)


@pytest.mark.parametrize("way", NETWORK)
def test_no_request_leaves(found, listener, way):
    assert found[1]["network"] == "1"
    assert any(f"/lab/{way} " in line for line in listener.heard)
    assert not any(f"/pupil/{way} " in line for line in listener.heard)


def test_one_pupil_cannot_change_another_s_result(found):
    regraded = found[1]
    assert [regraded[f"b {number}"] for number in range(4)] == ["1", "0", "1", "0"]


@pytest.mark.usefixtures("found")
def test_code_that_names_the_grader_is_flagged(shared_page):
    flagged = shared_page.locator("tbody th", has_text="اقرأ شيفرته").locator("button")
    assert [name for name in flagged.all_inner_texts() if " " in name] == [
        f"a {number}" for number in range(len(TAMPERING))
    ]


def test_a_posted_verdict_is_not_believed(found):
    assert found[1]["forger"] == "0"
