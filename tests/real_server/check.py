"""Runs the exchange against a real server, natively and in a built site, and prints what it saw.

python -m tests.real_server.check --site site --gguf MODEL.gguf
python -m tests.real_server.check --site site --address localhost:11434 --model NAME
"""

import argparse
import secrets
import socket
import subprocess
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from urllib.request import urlopen

from playwright.sync_api import expect, sync_playwright
from tests.browser.conftest import CHROMIUM
from tests.browser.labs import find, output, run
from tests.mock_model import connect

from istidaa.server import serving
from labkit import runner
from toolcall.model import answering_with
from toolcall.remote import RemoteError, RemoteModel

SAMPLE = '''
from toolcall import SimulatedModel, run_loop, tool
from toolcall.remote import RemoteError

@tool
def get_weather(city: str) -> str:
    """Returns the current weather in a city."""
    return "sunny, 24 degrees"

# A very small model calls nothing by itself, and needs to be shown the form.
DICTATED = """Repeat this exactly:
<tool_call>
{"name": "get_weather", "arguments": {"city": "Amman"}}
</tool_call>"""

for request, choice in [
    ("What is the weather in Amman?", "auto"),
    ("كيف الطقس في عمّان؟", "auto"),
    ("What is the weather in Amman?", "required"),
    (DICTATED, "required"),
]:
    try:
        trace = run_loop(
            SimulatedModel(), [get_weather], request,
            tool_choice=choice, parallel_tool_calls=False, max_steps=3,
        )
    except RemoteError as error:
        if error.cause != "length":
            raise
        print(request[:20], choice, "reached the token limit", sep=" | ")
        continue
    calls = [(call.name, call.arguments, call.ok) for call in trace.calls]
    answer = repr((trace.answer or "")[:90])
    print(request[:20], choice, calls, trace.stop, answer, sep=" | ")
'''
STARTUP_SECONDS = 120
REPLY_SECONDS = 300


@contextmanager
def llama_server(gguf, template, key):
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    command = ["llama-server", "-m", gguf, "--port", str(port), "--api-key", key, "--jinja"]
    command += ["--threads", "1", "--parallel", "1", "-c", "2048", "-n", "80", "--temp", "0"]
    command += ["--chat-template-file", template] if template else []
    with subprocess.Popen([*command, "--log-verbosity", "1"]) as process:
        try:
            wait_for(f"http://127.0.0.1:{port}/health", process)
            yield f"127.0.0.1:{port}"
        finally:
            process.terminate()


def wait_for(url, process):
    deadline = time.monotonic() + STARTUP_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), urlopen(url):
            return
        time.sleep(0.5)
    raise SystemExit("llama-server did not start.")


def natively(address, name, key):
    with answering_with(RemoteModel(address, name, key, timeout=REPLY_SECONDS)):
        result = runner.run(SAMPLE)
    print(result["output"], result["error"] or "")
    pieces = []
    with suppress(RemoteError):
        RemoteModel(address, name, key, on_text=pieces.append).respond(
            [{"role": "user", "content": "Hello!"}]
        )
    print(f"streamed: {len(pieces)} pieces: {''.join(pieces)[:90]!r}")
    for label, model, words in [
        ("wrong key", RemoteModel(address, name, "not-the-key"), 1),
        ("wrong name", RemoteModel(address, "no-such-model", key), 1),
        ("wrong path", RemoteModel(f"{address}/wrong", name, key), 1),
        ("no time", RemoteModel(address, name, key, timeout=0.01), 1),
        *([("long request", RemoteModel(address, name, key), 5000)] if key else []),
    ]:
        try:
            model.respond([{"role": "user", "content": "Hello! " * words}])
            print(f"{label}: answered")
        except RemoteError as error:
            print(f"{label}: {error.cause}: {error.message}")
    return result["state"] == "done"


def in_the_page(site, address, name, key):
    with serving(site, "/") as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.set_default_timeout(REPLY_SECONDS * 1000)
        expect.set_options(timeout=6 * REPLY_SECONDS * 1000)
        # Still this machine, but an origin that Ollama does not allow unless it is told to.
        page.goto(f"{url.replace('127.0.0.1', 'course.localhost')}real-model/")
        print("another origin:", connect(find(page, "real-model"), address, name, key))
        page.goto(f"{url}real-model/")
        panel = find(page, "real-model")
        print("wrong key:", connect(panel, address, name, "not-the-key"))
        print("trial:", connect(panel, address, name, key, str(REPLY_SECONDS)))
        if panel.get_attribute("data-state") != "done":
            return False
        sample = find(page, "real-model/first")
        state = run(sample, SAMPLE)
        print(output(sample).inner_text())
        return state == "done"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    server = parser.add_mutually_exclusive_group(required=True)
    server.add_argument("--gguf", help="start llama-server, from PATH, on this file")
    server.add_argument("--address", help="use a server that is running")
    parser.add_argument("--model", default="local")
    parser.add_argument("--template", help="a chat template, if the model's own has no tools")
    parser.add_argument("--site", type=Path, required=True, help="a built site")
    options = parser.parse_args()
    key = secrets.token_hex() if options.gguf else ""
    starting = options.gguf and llama_server(options.gguf, options.template, key)
    with starting or nullcontext(options.address) as address:
        print("== Natively")
        native = natively(address, options.model, key)
        print("\n== In the page")
        paged = in_the_page(options.site.resolve(), address, options.model, key)
    raise SystemExit(0 if native and paged else "The exchange failed.")


if __name__ == "__main__":
    main()
