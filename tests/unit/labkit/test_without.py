import sys

import pytest

from labkit.grading import grade

CHECK = """
from toolcall.guards.output import paginate

WITHOUT = [NAME]

def check(work):
    expected = work.call(paginate, "abc")["text"]
    work.expect(work.call("first", "abc")["text"], expected, "wrong")
    work.call("apply", lambda: paginate("abc"))
"""
OWN = "def first(text): return {'text': text}\n"
IMPORT = "from toolcall.guards.output import paginate\n"


def verdict(code, name="toolcall.guards.output.paginate"):
    code += "\ndef apply(function): return function()"
    result = grade(code, CHECK.replace("NAME", repr(name)))
    return result["failure"]["message"] if result["failure"] else result["state"]


@pytest.mark.parametrize(
    "code",
    [
        IMPORT + "def first(text): return paginate(text)",
        IMPORT + "first = paginate",
        IMPORT + "import functools\nfirst = functools.partial(paginate, page=1)",
        IMPORT + "ready = paginate('abc')\ndef first(text): return ready",
        IMPORT + "async def first(text): return paginate(text)",
        "import toolcall.guards.output as o\nfirst = lambda t: getattr(o, 'pagi' + 'nate')(t)",
    ],
)
def test_a_forbidden_helper_fails_however_it_is_reached(code):
    assert "دون `paginate`" in verdict(code)


@pytest.mark.parametrize("code", [OWN, IMPORT + OWN, OWN + "def paginate(): ...\npaginate()"])
def test_an_import_a_namesake_and_the_checks_own_use_pass(code):
    assert verdict(code) == "passed"


@pytest.mark.parametrize(
    ("name", "use", "shown"),
    [
        ("toolcall.guards", IMPORT + "paginate('a')", "toolcall.guards"),
        ("toolcall.validate", "import toolcall\ntoolcall.validate(1, {})", "validate"),
        ("json.JSONDecoder", "import json\njson.loads('1')", "JSONDecoder"),
        ("builtins.eval", "run = eval\nrun('1')", "eval"),
    ],
)
def test_a_name_may_be_a_package_an_export_a_class_or_a_builtin(name, use, shown):
    message = verdict(OWN + use, name)
    assert f"دون `{shown}`" in message
    assert "السطر 3" in message


def test_the_first_import_of_a_forbidden_module_is_no_use(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    assert verdict(OWN + "import colorsys", "colorsys") == "passed"
    assert sys.getprofile() is None
