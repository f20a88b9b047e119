import pytest

from labkit.inspector.standalone import AWAITS, ENDING, NO_SERVER, PRINTS, REPLACED, server_file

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
