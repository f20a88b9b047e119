"""The file that the inspector downloads, started natively and called from TypeScript."""

import json
import os
import runpy
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from istidaa.content.blocks import Sample
from istidaa.content.course import load_page
from istidaa.content.exercises import load_exercise
from istidaa.paths import DOCS, EXERCISES
from labkit.inspector.standalone import server_file

CLIENT = Path(__file__).with_name("client.mjs")
REVISIONS = {"auto": "2026-07-28", "legacy": "2025-11-25"}
SERVERS = {
    "exercise": (
        load_exercise("mcp/shipping_server").solution,
        ("quote_shipping", {"city": "وهران", "weight_kg": 2.5}),
        {"city": "وهران", "price": 10},
    ),
    "inspector page": (
        load_page(DOCS / "inspector.md").of_kind(Sample)[0].code,
        ("reserve_book", {"title": "كليلة ودمنة"}),
        {"result": "تم الحجز، وبقي 1"},
    ),
}


def over_stdio(path, call):
    return call(sys.executable, path)


def over_http(path, call):
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    with subprocess.Popen([sys.executable, path, "--http", str(port)]) as server:
        try:
            wait_for(port, server)
            return call(f"http://127.0.0.1:{port}/mcp")
        finally:
            server.kill()


def wait_for(port, server):
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    pytest.fail("The server did not start.")


def downloaded_and_called(tmp_path, code, transport, mode, tool, arguments):
    path = tmp_path / "server.py"
    path.write_text(server_file(code)["text"], encoding="utf-8")

    def call(*target):
        command = ["node", CLIENT, mode, tool, json.dumps(arguments), *target]
        return json.loads(subprocess.check_output(command, timeout=120))

    return transport(path, call)


@pytest.mark.parametrize("mode", REVISIONS)
@pytest.mark.parametrize("transport", [over_stdio, over_http])
@pytest.mark.parametrize("source", SERVERS)
@pytest.mark.thorough
def test_the_official_typescript_client_calls_it(tmp_path, source, transport, mode):
    code, (tool, arguments), value = SERVERS[source]
    seen = downloaded_and_called(tmp_path, code, transport, mode, tool, arguments)
    assert seen["revision"] == REVISIONS[mode]
    assert seen["tools"] == [tool]
    assert seen["result"]["structuredContent"] == value


@pytest.mark.skipif(not shutil.which("mcp-inspector"), reason="mcp-inspector is not on PATH")
@pytest.mark.parametrize("era", ["legacy", "modern"])
def test_the_official_inspector_calls_it_with_a_token(tmp_path, era):
    path = tmp_path / "server.py"
    path.write_text(server_file(load_exercise("mcp/guard_server").solution)["text"], "utf-8")
    try_tool = runpy.run_path(str(EXERCISES / "mcp/smoke_test/solution.py"))["try_tool"]
    statuses = []

    def run(command):
        command = [*command, "--protocol-era", era, "--stored-auth-only"]
        home = os.environ | {"HOME": str(tmp_path)}
        done = subprocess.run(command, capture_output=True, encoding="utf-8", env=home, timeout=120)
        statuses.append(done.returncode)
        return done.returncode, done.stdout, done.stderr

    def call(url):
        book = {"title": "الأغاني"}
        assert "الأغاني" in try_tool(run, url, "borrow", book, "demo-salma")["result"]
        assert try_tool(run, url, "my_loans", {}, "demo-omar") == {"result": ["طوق الحمامة"]}
        with pytest.raises(RuntimeError, match="loans:write"):
            try_tool(run, url, "borrow", book, "demo-omar")
        with pytest.raises(RuntimeError, match="tool_not_found"):
            try_tool(run, url, "absent", {}, "demo-omar")

    over_http(path, call)
    assert statuses == [0, 0, 5, 5]


LOW_LEVEL = """from mcp import types
from mcp.server import Server

async def listed(context, params):
    return types.ListToolsResult(tools=[types.Tool(name="one", input_schema={"type": "object"})])

async def called(context, params):
    return types.CallToolResult(content=[], structured_content={"result": 1})

app = Server("low", on_list_tools=listed, on_call_tool=called)
"""
FACTORY = """from mcp.server import MCPServer

def one() -> int:
    return 1

def make():
    made = MCPServer("made")
    made.add_tool(one)
    return made

app = make()
"""


@pytest.mark.parametrize(
    ("code", "transport"),
    [(LOW_LEVEL, over_stdio), (LOW_LEVEL, over_http), (FACTORY, over_stdio)],
    ids=["low-level, stdio", "low-level, http", "factory"],
)
def test_the_general_ending_starts_its_server(tmp_path, code, transport):
    seen = downloaded_and_called(tmp_path, code, transport, "auto", "one", {})
    assert seen["result"]["structuredContent"] == {"result": 1}
