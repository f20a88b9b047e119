import pytest

from labkit.runner import MAX_CODE_CHARACTERS, run
from labkit.worker.output import MAX_CHARACTERS

SERVER = "from mcp.server.mcpserver import Context, MCPServer\nserver = MCPServer('a')\n"
ELICITS = f"""{SERVER}
from mcp import Client, types
from pydantic import BaseModel

class Sure(BaseModel):
    ok: bool

async def answer(context, request):
    return types.ElicitResult(action="decline")

@server.tool()
async def ask(ctx: Context) -> str:
    return (await ctx.elicit("?", Sure)).action

async with Client(server, %s) as client:
    print((await client.call_tool("ask", {{}})).content[0].text)
"""


def test_output_of_both_streams_is_kept_in_order():
    result = run("import sys\nprint('أ')\nprint('ب', file=sys.stderr)\nprint('ج')")
    assert (result["state"], result["output"]) == ("done", "أ\nب\nج\n")


@pytest.mark.parametrize("first", ["x = 1", "import builtins; builtins.x = 1"])
def test_runs_share_no_variables(first):
    run(first)
    assert run("print(x)")["error"]["kind"] == "NameError"


def test_the_world_is_reset_between_runs():
    run("from labworld import office\noffice.send_email('a@b.example', 'س', 'ن')")
    assert run("from labworld import office\nprint(office.outbox)")["output"] == "[]\n"


def test_top_level_await():
    assert run("import asyncio\nprint(await asyncio.sleep(0, 'تم'))")["output"] == "تم\n"


def test_a_saved_file_runs_like_a_clean_one():
    assert run("\ufeffif True:\r\n    print(1)\r\n")["output"] == "1\n"


def test_a_logger_made_in_one_run_prints_in_the_next():
    # As a library would make it: the program does not spell its name.
    run("import logging\nlogging.getLogger('ke' + 'pt').addHandler(logging.StreamHandler())")
    assert "تنبيه" in run("import logging\nlogging.getLogger('kept').warning('تنبيه')")["output"]


def test_a_flood_ends_at_the_limit_even_inside_try():
    result = run("while True:\n    try: print('سطر')\n    except Exception: pass")
    assert len(result["output"]) == MAX_CHARACTERS
    assert str(MAX_CHARACTERS) in result["error"]["explanation"]


def test_oversized_code_is_refused():
    assert "أطول من الحد" in run("#" * (MAX_CODE_CHARACTERS + 1))["error"]["explanation"]


def test_a_clean_exit_is_not_an_error():
    assert run("import sys\nsys.exit(0)")["state"] == "done"
    assert run("import sys\nsys.exit(2)")["state"] == "error"


def test_a_traceback_shows_only_the_learners_lines():
    error = run("import json\n\ndef read():\n    return json.loads('{')\n\nread()")["error"]
    assert error["line"] == 4
    assert "return json.loads('{')" in error["traceback"]
    assert error["traceback"].count("File ") == error["traceback"].count('File "main.py"') == 2


def test_a_task_groups_wrapping_is_removed():
    error = run("raise ExceptionGroup('x', [ExceptionGroup('y', [KeyError('a')])])")["error"]
    assert (error["kind"], error["line"]) == ("KeyError", 1)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("max(1، 2)", "الفاصلة العربية"),
        ("days = ٣", "الأرقام المشرقية"),
        ("print(“أهلا”)", "التنصيص"),
        ("x\u200f = 1", "U+200F"),
        ("if True:\n\u00a0\u00a0x = 1", "مسافة غير عادية"),
        ("if True:\nx = 1", "مزاح"),
        ("print((1)", "`(`"),
        ("x = true", "`True`"),
        ("print(تونس)", "علامتي تنصيص"),
        ("total = 1\nprint(totl)", "هل تقصد `total`"),
        ("{}['{city}']", "{city}"),
        ("{}.append(2)", "`[]`"),
        ("{'city': 1}.city", '`["city"]`'),
        ("def f(a): ...\nf(1, a=2)", "`a` مرتين"),
        ("dict(a=1, a=2)", "`a` مرتين"),
        ("dict(a=1, **{'a': 2})", "`a` مرتين"),
        ("{[]: 1}", "مفتاحًا"),
        ("len(1, 2)", "عدد الوسائط"),
        ("1 + 'a'", "كجمع نص مع عدد"),
        ("raise TypeError('odd')", "آخر سطر"),
        ("import json.nothing", "ليس في `json`"),
        ("from mcp.server.fastmcp import FastMCP", "import MCPServer"),
        ("from mcp.server import FastMCP", "import MCPServer"),
        (f"{SERVER}@server.tool\ndef f(): ...", "`@server.tool()`"),
        (f"{SERVER}@server.prompt\ndef f(): ...", "`@server.prompt()`"),
        (ELICITS % "", "`2026-07-28`"),
        (ELICITS % "mode='legacy'", "elicitation_callback"),
        ("from langchain.chains import LLMChain", "`create_agent`"),
        ("!pip install openai\nimport json", "أمر تثبيت"),
        ("x = 1\npip install openai", "أمر تثبيت"),
        ("%%time\nx = 1", "Jupyter"),
        (">>> 1 + 1\n2", "المفسّر التفاعلي"),
        ("```python\nx = 1\n```", "Markdown"),
        ("None.name", "`return`"),
        ("input('المدينة؟')", "`input()`"),
        ("import nowhere", "`nowhere`"),
        ("def f(): f()\nf()", "بلا نهاية"),
        ("from toolcall import tool\n@tool\ndef f(x: int): pass", "بلا وصف"),
        ("class Odd(Exception):\n    def __str__(self): 1 / 0\nraise Odd", "`Odd`"),
    ],
)
def test_errors_are_explained_in_arabic(code, words):
    assert words in run(code)["error"]["explanation"]


def test_the_advice_on_eliciting_works():
    assert run(ELICITS % 'mode="legacy", elicitation_callback=answer')["output"] == "decline\n"


def test_a_refusal_is_found_under_a_librarys_error_but_not_under_the_learners():
    refused = "from labkit.compat.stand_ins import refusing\nrefuse = refusing('لا شبكة هنا')\n"
    handled = f"{refused}try: refuse()\nexcept Exception: "
    assert run(f"{handled}__import__('json').loads('')")["error"]["explanation"] == "لا شبكة هنا"
    assert "`oops`" in run(f"{handled}oops")["error"]["explanation"]
