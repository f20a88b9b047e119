import pytest

from labkit.inspector.pitfalls import PRINTS, SHARED_SQLITE
from labkit.inspector.standalone import (
    AWAITS,
    ENDING,
    GENERAL_ENDING,
    NO_SERVER,
    REPLACED,
    server_file,
)

START = 'from mcp.server import MCPServer\napp = MCPServer("مكتبة")\n'


@pytest.mark.parametrize("code", [START, "\ufeff" + START.replace("\n", "\r\n")])
def test_the_file_gets_an_ending_that_starts_the_learners_server(code):
    made = server_file(code)
    assert made == {"text": f"{START}\n\n{ENDING.format('app')}", "notes": [], "error": None}
    assert server_file(made["text"]) == made


@pytest.mark.parametrize(
    ("more", "said"),
    [("app.run()", REPLACED), ("print(1)", PRINTS), ("import toolcall", "`toolcall`")],
)
def test_what_would_surprise_at_home_is_said(more, said):
    [note] = server_file(START + more)["notes"]
    assert said in note


@pytest.mark.parametrize(
    ("code", "said"),
    [("x = 1", NO_SERVER), (START + "await app.list_tools()", AWAITS), (START + "(", "السطر 3")],
)
def test_code_that_would_not_start_is_refused(code, said):
    made = server_file(code)
    assert made["text"] is None
    assert said in made["error"]


def test_the_code_is_not_run(tmp_path):
    mark = tmp_path / "ran"
    assert server_file(f"{START}open({str(mark)!r}, 'w')")["text"]
    assert not mark.exists()


@pytest.mark.parametrize(
    "more",
    [
        "def make():\n    return MCPServer('a')\napp = make()\napp.run()",
        "server = Server('a')",
        "class Own(MCPServer): ...\napp = Own('a')",
        "try:\n    app = MCPServer('a')\nfinally:\n    pass",
        "a = MCPServer('a')\nb = MCPServer('b')\nserver = a",
    ],
)
def test_a_server_that_only_a_run_can_find_gets_the_general_ending(more):
    text = server_file(f"from mcp.server import MCPServer, Server\n{more}")["text"]
    assert text.endswith(GENERAL_ENDING)
    assert "app.run()" not in text
    assert server_file(text)["text"] == text


TOOL = "import sqlite3\n@app.tool()\ndef count() -> int:\n    return 1\n"
OPEN = "sqlite3.connect('a.db')"


@pytest.mark.parametrize(
    ("code", "notes"),
    [
        (f"{TOOL}db = {OPEN}", [SHARED_SQLITE]),
        (f"{TOOL}def open_db():\n    return {OPEN}\ndb = open_db()", [SHARED_SQLITE]),
        (f"{TOOL}class A:\n  def __init__(self):\n    self.db = {OPEN}\na = A()", [SHARED_SQLITE]),
        (
            f"{TOOL}async def life(_):\n  db = {OPEN}\n  yield db\n  db.close()\n"
            "server = MCPServer('a', lifespan=life)",
            [SHARED_SQLITE],
        ),
        (f"{TOOL}db = sqlite3.connect('a.db', check_same_thread=False)", []),
        (f"{TOOL}db = {OPEN}\ndb.close()", []),
        (f"{TOOL}@app.tool()\ndef read():\n    db = {OPEN}", []),
        (f"{TOOL.replace('def', 'async def')}db = {OPEN}", []),
        ("@app.tool()\ndef a():\n    print(1)", [PRINTS]),
        ("@app.tool()\ndef a():\n    sys.stdout.write('a')", [PRINTS]),
        ("@app.tool()\ndef a():\n    print(1, file=sys.stderr)", []),
    ],
)
def test_what_works_only_in_the_page_is_said(code, notes):
    assert server_file(START + code)["notes"] == notes


def test_it_is_said_on_connecting_too(inspect):
    assert inspect(f"{START}@app.tool()\ndef a():\n    print(1)")["pitfalls"] == [PRINTS]
