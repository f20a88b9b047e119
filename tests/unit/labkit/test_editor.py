"""Problems, completion and signatures. In a sample, `|` is the caret."""

import sys

import pytest

from labkit.compat.importing import PatchFinder
from labkit.editor import MAX_CHARACTERS
from labkit.editor.completion import complete, signature
from labkit.editor.problems import find_problems


def marked(code):
    lines = code.split("\n")
    return [lines[one["line"] - 1][one["start"] : one["end"]] for one in find_problems(code)]


def at_caret(function, sample):
    *lines, last = sample.partition("|")[0].split("\n")
    return function(sample.replace("|", ""), len(lines) + 1, len(last))


@pytest.mark.parametrize(
    ("code", "text", "said"),
    [
        ("x = 1\nif x = 2:\n    pass", "x = 2", "المقارنة"),
        ("for i in range(3)\n    pass", "for i in range(3)", "نقطتان"),
        ("def f():\n\n", "def f():", "سطر مزاح"),
        ("x = [1,\n", "[1,", "ولم تغلقه"),
        ("await print()\nreturn 3", "return 3", "داخل دالة"),
        ('name = 1\nprint("مرحبًا 🙂", nmae)', "nmae", "هل تقصد `name`؟"),
        ('call = {"strict": true}', "true", "من كلمات JSON"),
        ("city = تونس", "تونس", "علامتي تنصيص"),
        ("n = 0\ndef count():\n    n += 1", "n", "قبل أن تسند"),
        ('def f(x: "Missing"): ...', "Missing", "غير معرّف"),
    ],
)
def test_a_problem_is_placed_and_explained(code, text, said):
    assert marked(code) == [text]
    assert said in find_problems(code)[0]["message"]


@pytest.mark.parametrize(
    "code",
    [
        "",
        "import asyncio, json\nawait asyncio.sleep(0)",
        "def a():\n    return b()\ndef b(): ...",
        "from math import *\nprint(pi, __file__)",
        "match {}:\n    case {'a': found}:\n        print(found)",
        "import re\nre.compile('\\d')",
        "x" * (MAX_CHARACTERS + 1),
    ],
    ids=range(7),
)
def test_what_runs_or_is_too_long_has_no_problem(code):
    assert find_problems(code) == []


def test_nothing_is_run(tmp_path):
    trace = tmp_path / "ran"
    code = f"x = open({str(trace)!r}, 'w')\nx.wri|"
    find_problems(code.replace("|", ""))
    assert "write" in at_caret(complete, code)
    assert not trace.exists()


@pytest.mark.parametrize(
    ("sample", "names"),
    [
        ("import json\njson.lo|", ["load", "loads"]),
        ("مدينة = 1\nprint('🙂', مد|)", ["مدينة"]),
        ("from toolcall import SimulatedModel\nSimulatedModel().res|", ["respond"]),
        ("from toolcall import run_loop\nrun_loop(max_st|)", ["max_steps="]),
        ("class A:\n    _hidden = shown = 1\nA().|", ["shown"]),
        ("class A:\n    _hidden = shown = 1\nA()._h|", ["_hidden"]),
    ],
)
def test_completion(sample, names):
    assert at_caret(complete, sample) == names


def test_a_library_that_the_page_patches_is_completed(monkeypatch):
    finder = PatchFinder({"labworld": "none:none"})
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    assert at_caret(complete, "from labworld import rese|") == ["reset"]
    assert sys.meta_path[0] is finder


def test_a_signature_follows_the_caret_and_the_code():
    for second in ("days", "unit"):
        found = at_caret(signature, f"def weather(city: str, {second}=1): ...\nweather('جدة', |)")
        assert found == {"name": "weather", "parameters": ["city: str", f"{second}=1"], "active": 1}
    assert at_caret(signature, "x = |") is None
