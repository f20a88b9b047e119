"""Steps through a run, and the values on a failing line."""

import sys

import pytest

from labkit.runner import run
from labkit.stepping import record
from labkit.stepping.recording import MAX_STEPS
from labkit.values import LONGEST_VALUE


def values_at(recording, index, scope="variables"):
    return {name: recording["values"][at] for name, at in recording["steps"][index][scope].items()}


def path(recording):
    return [(step["event"], step["line"]) for step in recording["steps"]]


def failing(code):
    return {one["name"]: one["value"] for one in run(code)["error"]["variables"]}


def test_each_step_keeps_the_values_and_the_output_of_its_moment():
    recording = record("items = []\nfor n in (1, 2):\n    items.append(n)\n    print('عدد')")
    assert [step["line"] for step in recording["steps"]] == [1, 2, 3, 4, 2, 3, 4, 2, 2]
    assert values_at(recording, 3) == {"items": "[1]", "n": "1"}
    assert values_at(recording, -1) == {"items": "[1, 2]", "n": "2"}
    assert [step["printed"] for step in recording["steps"]] == [0, 0, 0, 0, 4, 4, 4, 8, 8]


def test_a_library_is_stepped_over_and_its_call_of_the_learners_function_is_not():
    code = "import json\nRATE = 2\ndef twice(n):\n    return int(n) * RATE\n"
    recording = record(code + "json.loads('[4]', parse_int=twice)")
    assert path(recording)[3:] == [("line", 5), ("line", 4), ("return", 4), ("end", 5)]
    assert (values_at(recording, 5), values_at(recording, 5, "outer")) == (
        {"n": "'4'"},
        {"RATE": "2"},
    )
    assert recording["steps"][5]["value"] == "8"


def test_an_await_is_neither_a_return_nor_an_error():
    code = "import asyncio\nasync def f():\n    await asyncio.sleep(0)\n    return 1\nawait f()"
    assert path(record(code))[2:] == [
        ("line", 5),
        ("line", 3),
        ("line", 4),
        ("return", 4),
        ("end", 5),
    ]


def test_an_error_is_a_step_in_each_function_that_it_leaves():
    recording = record("def f():\n    1 / 0\nf()")
    assert path(recording)[-2:] == [("error", 2), ("error", 3)]
    assert recording["error"]["kind"] == "ZeroDivisionError"


def test_an_endless_loop_is_cut_and_the_tracer_is_gone():
    before = sys.gettrace()
    recording = record("while True:\n    try:\n        x = 1\n    except Exception:\n        pass")
    assert (len(recording["steps"]), recording["cut"], recording["error"]) == (
        MAX_STEPS,
        True,
        None,
    )
    assert sys.gettrace() is before


@pytest.mark.parametrize(
    ("code", "values"),
    [
        (
            "k = 0\ndef f(d, k):\n    other = 1\n    return d[k]\nf({'b': 1, 'a': 'مكة'}, 'c')",
            {"d": "{'b': 1, 'a': 'مكة'}", "k": "'c'"},
        ),
        ("import json\ntext = '{'\nold = 1\nold = json.loads(\n    text,\n)", {"text": "'{'"}),
        ("total = 1\ntotal += 'a'", {"total": "1"}),
        ("rows, n = 3, 1\nfor row in rows:\n    print(n)", {"rows": "3"}),
        ("n = 5\nns = [1, 0]\n[1 / n for n in ns]", {"ns": "[1, 0]"}),
        ("n = 5\ndef f():\n    n += 1\nf()", {}),
        ("class A:\n    def __init__(self):\n        self.n = 1\na = A()\na.m", {"a": "A(n=1)"}),
        ("x = (", {}),
    ],
)
def test_the_failing_lines_variables(code, values):
    assert failing(code) == values


def test_a_value_that_is_huge_or_cannot_be_written_costs_nothing():
    code = "class A:\n    def __repr__(self):\n        print('no')\n        raise SystemExit\n"
    code += "a, big = A(), [['x' * 10**6] * 1000] * 1000\nbig[a]"
    assert run(code)["output"] == ""
    assert failing(code)["a"] == "A(…)"
    assert len(failing(code)["big"]) == LONGEST_VALUE + 1
