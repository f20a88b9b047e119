"""The core in WebKitGTK, which has Safari's engine, driven over classic WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress

import httpx
import pytest
from tests.browser.labs import EXERCISE, LESSON

DRIVER = shutil.which("WebKitWebDriver")
WAIT_SECONDS = 120
CONTROL, RELEASE = "\ue009", "\ue000"
LAB = f"[data-lab='{EXERCISE}']"
PASTE = """
const paste = new ClipboardEvent("paste");
const clipboard = new DataTransfer();
clipboard.setData("text/plain", arguments[1]);
Object.defineProperty(paste, "clipboardData", { value: clipboard });
arguments[0].dispatchEvent(paste);
"""

pytestmark = pytest.mark.skipif(
    not (DRIVER and shutil.which("xvfb-run")), reason="webkit2gtk-driver or xvfb is not installed"
)


class Tab:
    def __init__(self, client, site_url):
        self.client = client
        self.site_url = site_url
        self.session = "/session"
        self.session += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, path, **body):
        reply = self.client.post(self.session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def script(self, body, *arguments):
        return self.send("/execute/sync", script=body, args=arguments)

    def open(self, path):
        self.send("/url", url=self.site_url + path)

    def find(self, selector):
        """Waits for an element to appear."""
        deadline = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < deadline:
            if found := self.script("return document.querySelector(arguments[0])", selector):
                return found
            time.sleep(0.1)
        shown = self.script("return document.querySelector(arguments[0])?.innerText", LAB)
        pytest.fail(f"{selector} never appeared in: {shown}")

    def text(self, selector):
        return self.script("return arguments[0].textContent", self.find(selector))

    def act(self, selector, command, **body):
        element = self.find(selector)
        self.script("arguments[0].scrollIntoView({ block: 'center' })", element)
        self.send(f"/element/{next(iter(element.values()))}/{command}", **body)

    def type(self, text):
        self.act(f"{LAB} .cm-content", "value", text=text)

    def write(self, code):
        self.act(f"{LAB} .cm-content", "click")
        self.type(f"{CONTROL}a{RELEASE}")
        self.script(PASTE, self.find(f"{LAB} .cm-content"), code)

    def press(self, action, state):
        self.act(f"{LAB} [data-action={action}]", "click")
        self.find(f"{LAB}[data-state={state}]")


@pytest.fixture(scope="module")
def tab(site_url, tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {"HOME": str(tmp_path_factory.mktemp("webkit"))}
    command = ["xvfb-run", "--auto-servernum", DRIVER, f"--port={port}"]
    driver = subprocess.Popen(command, env=environment, start_new_session=True)
    address = f"http://127.0.0.1:{port}"
    try:
        with httpx.Client(base_url=address, timeout=WAIT_SECONDS, trust_env=False) as client:
            for _ in range(WAIT_SECONDS * 10):
                with suppress(httpx.ConnectError):
                    client.get("/status")
                    break
                time.sleep(0.1)
            yield Tab(client, site_url)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


def test_an_exercise_fails_and_passes(tab):
    tab.open(LESSON)
    tab.press("check", "failed")
    tab.act(f"{LAB} [data-action=solution]", "click")
    tab.act(f"{LAB} [data-action=use-solution]", "click")
    tab.press("check", "passed")


def test_stop_and_a_loop_with_native_code_after_it(tab):
    tab.write("while True:\n    pass")
    tab.press("run", "running")
    tab.press("stop", "stopped")
    tab.write(
        "from toolcall import SimulatedModel, run_loop, tool\n@tool\n"
        'def weather(city: str):\n    """حالة الطقس في مدينة."""\n    print(city)\n'
        'run_loop(SimulatedModel(), [weather], "ما حالة الطقس في تونس؟")'
    )
    tab.press("run", "done")
    assert tab.text(f"{LAB} [data-role=output]").strip() == "تونس"


def test_the_editors_help(tab):
    tab.write("import json\nn = 2\nprint(m)\njson.du")
    assert tab.text(".is-problem") == "m"
    tab.type("m")
    assert tab.text(".cm-completionLabel") == "dump"
    tab.press("step", "idle")
    assert tab.text(".is-stepper__line") == "import json"


def test_the_tour(tab):
    tab.open("playground/")
    seen = []
    read = "return arguments[0].dataset.step"
    while (step := tab.script(read, tab.find(".is-tour[data-step]"))) != "end":
        seen.append(step)
        tab.act("[data-action=tour]", "click")
        tab.find(f".is-tour:not([data-step='{step}'])")
    assert len(seen) >= 4
