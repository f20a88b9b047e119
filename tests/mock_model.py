"""An OpenAI-compatible server on localhost that answers, or fails, as a test tells it to."""

import json
import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def saying(text):
    return {"role": "assistant", "content": text}


def calling(tool, /, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments, ensure_ascii=False)}
    call = {"id": "call_mock", "type": "function", "function": function}
    return {"role": "assistant", "content": "", "tool_calls": [call]}


def call_then_answer(tool=None, /, **arguments):
    """Calls the tool, or else the first one offered, and then repeats its result."""

    def answer(body):
        last = body["messages"][-1]
        if last["role"] == "tool" or not body.get("tools"):
            return saying(f"قال الخادم: {last['content']}")
        return calling(tool or body["tools"][0]["function"]["name"], **arguments)

    return answer


class MockModel:
    def __init__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.released = threading.Event()
        self.reset()

    def reset(self):
        self.released.set()
        self.released = threading.Event()  # Set it to let a hanging request have its answer.
        self.asked = threading.Event()
        self.requests = []
        self.answer = call_then_answer()
        self.cors = True
        self.hang = False
        self.raw = None

    def fail(self, status, message=""):
        self.send(json.dumps({"error": {"message": message}}), status)

    def send(self, text, status=200, **headers):
        """Reply with exactly this."""
        self.raw = status, text, headers

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_OPTIONS(self):
        self._reply(204, "")

    def do_HEAD(self):
        self._reply(405, "")

    def do_POST(self):
        mock = self.server.mock
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        mock.requests.append({"path": self.path, "headers": headers, "body": body})
        released, hangs = mock.released, mock.hang
        mock.asked.set()
        if hangs:
            released.wait()
        if self.path != "/v1/chat/completions":
            self._reply(404, "404 page not found")
        elif mock.raw:
            self._reply(*mock.raw)
        else:
            choice = {"index": 0, "message": mock.answer(body), "finish_reason": "stop"}
            self._reply(200, json.dumps({"choices": [choice]}, ensure_ascii=False))

    def _reply(self, status, text, extra=None):
        headers = {"Content-Type": "application/json", "Content-Length": len(text.encode())}
        if self.server.mock.cors:
            headers["Access-Control-Allow-Origin"] = "*"
            headers["Access-Control-Allow-Headers"] = "authorization, content-type"
            headers["Access-Control-Max-Age"] = 0
        with suppress(ConnectionError):  # The client may have stopped waiting.
            self.send_response(status)
            for name, value in (headers | (extra or {})).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@contextmanager
def dead_address():
    """An address that refuses connections: its port is held, and nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


def connect(panel, address, model="mock", key="", timeout="120", extra=""):
    """Fills a settings panel in a Playwright page, submits it, and waits for the outcome."""
    fields = {"address": address, "model": model, "key": key, "timeout": timeout, "extra": extra}
    for name, value in fields.items():
        panel.locator(f"[data-field={name}]").fill(value)
    button = panel.locator("[data-action=connect]")
    button.click()
    button.and_(panel.page.locator("[aria-disabled=false]")).wait_for()
    return panel.locator("[data-role=output]").inner_text()


def switch_on(page, address, **fields):
    """Through the page's first model button. The server gets the trial's requests."""
    page.locator("[data-action=model-settings]:visible").first.click()
    dialog = page.locator("dialog.is-model-dialog")
    said = connect(dialog, address, **fields)
    assert "نجح الاتصال" in said, dialog.inner_text()
    dialog.locator("[data-action=close]").click()
