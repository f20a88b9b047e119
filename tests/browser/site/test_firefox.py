"""The tour, one exercise of each module and regrading in Firefox, driven over WebDriver BiDi."""

import json
import os
import shutil
import subprocess
import time

import pytest
from tests.browser.classroom.pupils import progress
from tests.browser.labs import EXERCISE
from websockets.sync.client import connect

from istidaa.content.course import modules
from istidaa.content.exercises import load_exercise

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WAIT_SECONDS = 90
# Firefox's own traffic is off, and with no DNS nothing but the test's server can be reached.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}

pytestmark = pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")


class Tab:
    def __init__(self, socket, site_url):
        self.socket = socket
        self.site_url = site_url
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv(WAIT_SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, path):
        url = self.site_url + path
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def find(self, selector):
        """Waits for an element to appear."""
        deadline = time.monotonic() + WAIT_SECONDS
        locator = {"type": "css", "value": selector}
        while time.monotonic() < deadline:
            found = self.send("browsingContext.locateNodes", context=self.context, locator=locator)
            if found["nodes"]:
                return {"sharedId": found["nodes"][0]["sharedId"]}
            time.sleep(0.1)
        pytest.fail(f"{selector} never appeared in: {self.text('article')}")

    def call(self, selector, function):
        reply = self.send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[self.find(selector)],
            target={"context": self.context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return reply["result"].get("value")

    def text(self, selector):
        return self.call(selector, "(element) => element.innerText")

    def click(self, selector):
        self.call(selector, "(element) => element.scrollIntoView({ block: 'center' })")
        origin = {"type": "element", "element": self.find(selector)}
        self.act(
            "pointer",
            {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        )

    def type(self, text):
        self.act(
            "key", *({"type": way, "value": key} for key in text for way in ("keyDown", "keyUp"))
        )

    def act(self, kind, *actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])

    def paste_over(self, editor, text):
        """Typing would make the editor close brackets and indent lines a second time."""
        self.click(editor)
        self.call(
            editor,
            """(editor) => {
                const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
                editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [modifier]: true }));
                const paste = new ClipboardEvent("paste");
                const clipboard = new DataTransfer();
                clipboard.setData("text/plain", TEXT);
                Object.defineProperty(paste, "clipboardData", { value: clipboard });
                editor.dispatchEvent(paste);
            }""".replace("TEXT", json.dumps(text)),
        )


@pytest.fixture(scope="module")
def tab(site_url, tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox")
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    log = profile / "output.log"
    command = [FIREFOX, "--headless", "--no-remote", "--profile", profile]
    environment = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with log.open("w") as output:
        firefox = subprocess.Popen(
            [*command, "--remote-debugging-port", "0"],
            stdout=output,
            stderr=output,
            env=environment,
        )
    try:
        deadline = time.monotonic() + WAIT_SECONDS
        while "ws://" not in log.read_text():
            assert firefox.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        address = next(word for word in log.read_text().split() if word.startswith("ws://"))
        with connect(f"{address}/session", proxy=None, ping_interval=None) as socket:
            yield Tab(socket, site_url)
    finally:
        firefox.terminate()
        firefox.wait()


def test_the_tour(tab):
    tab.open("playground/")
    seen = []
    while (step := tab.call(".is-tour[data-step]", "(tour) => tour.dataset.step")) != "end":
        seen.append(step)
        tab.click("[data-action=tour]")
        tab.find(f".is-tour:not([data-step='{step}'])")
    assert len(seen) >= 4


ALWAYS = ("tools", "mcp", "sdks")
FIRST_EXERCISES = [
    pytest.param(*found, id=module.id, marks=[] if module.id in ALWAYS else pytest.mark.thorough)
    for module in modules()
    if (found := next(((page.url, one) for page in module.lessons for one in page.exercises), None))
]


@pytest.mark.parametrize(("url", "exercise"), FIRST_EXERCISES)
def test_an_exercise_of_each_module(tab, url, exercise):
    lab = f"[data-lab='{exercise.id}']"
    tab.open(url)
    tab.call(lab, "(lab) => lab.scrollIntoView()")
    tab.paste_over(f"{lab} .cm-content", exercise.solution)
    # Editors that are still being built can move the button from under the pointer.
    tab.call(f"{lab} [data-action=check]", "(button) => button.click()")
    ended = f"{lab}:is([data-state=passed], [data-state=failed], [data-state=error])"
    assert tab.call(ended, "(lab) => lab.dataset.state") == "passed", tab.text(lab)


@pytest.mark.thorough
def test_search_and_the_whole_download(tab):
    tab.open("offline/")
    tab.click("[data-action=download-course]")
    ended = "[data-action=download-course]:is([data-state=done], [data-state=error])"
    assert tab.call(ended, "(button) => button.dataset.state") == "done", tab.text("article")
    tab.click("[data-action=search]:enabled")
    tab.find(".is-search input:focus")
    tab.type("الحمولات")
    tab.click(".is-search [data-query='الحمولات'] a")
    assert "/tools/what-is-a-call/" in tab.call("[data-kind=exercise]", "() => location.href")


def test_regrading_in_the_sandbox(tab):
    solution = load_exercise(EXERCISE).solution
    sealed = (
        "import js\nassert js.origin == 'null'\nassert not getattr(js, 'Worker', None)\n" + solution
    )
    answers = {"a": sealed, "b": "x = 1"}
    texts = [progress(name, {EXERCISE: code}).decode() for name, code in answers.items()]
    tab.open("class/")
    tab.call(
        "[data-role=class-files]",
        """(picker) => {
            const chosen = new DataTransfer();
            for (const text of TEXTS) chosen.items.add(new File([text], "p.json"));
            picker.files = chosen.files;
            picker.dispatchEvent(new Event("change"));
        }""".replace("TEXTS", json.dumps(texts)),
    )
    tab.find("td[data-standing]")
    tab.click("[data-action=regrade]")
    tab.find("[data-action=regrade]:is([data-state=done], [data-state=error])")
    cells = "(grid) => [...grid.querySelectorAll('[data-standing]')].map((c) => c.dataset.standing)"
    standings = [cell["value"] for cell in tab.call("[data-role=grid]", cells)]
    assert standings == ["verified", "failed"], tab.text("[data-role=regrading]")
