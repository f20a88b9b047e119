import pytest

from istidaa.scaffold import FILES
from labkit.grading import UNEXPECTED_SHAPE, grade

CHECK = FILES["check.py"]


@pytest.mark.parametrize(
    "code",
    [
        "def double(n): return n + n",
        "double = lambda n: n << 1",
        "async def double(n): return 2 * n",
        "def double(n): return 2 * n\nif __name__ == '__main__': 1 / 0",
    ],
)
def test_any_correct_approach_passes(code):
    assert grade(code, CHECK)["state"] == "passed"


def test_a_failure_shows_input_expected_and_got():
    result = grade("def double(n):\n    print('وصل', n)\n    return 4", CHECK)
    number = int(result["output"].split()[1])
    assert result["state"] == "failed"
    assert result["failure"] == {
        "message": "أعد ضعف العدد.",
        "given": f"double({number})",
        "expected": str(2 * number),
        "got": "4",
    }


def test_a_missing_function_is_named():
    assert "`double`" in grade("x = 1", CHECK)["failure"]["message"]


def test_an_exception_under_the_check_points_at_its_line():
    result = grade("def double(n):\n    return n / 0", CHECK)
    assert (result["state"], result["error"]["line"]) == ("failed", 2)


@pytest.mark.parametrize(
    "body", ["raise SystemExit", "raise KeyboardInterrupt", "while 1: print(n)"]
)
def test_no_way_of_leaving_passes(body):
    assert grade(f"def double(n):\n    {body}", CHECK)["state"] == "failed"


def test_a_shape_that_breaks_the_check_is_a_failure():
    result = grade("def f(): return 3", "def check(work): work.call('f')['key']")
    assert (result["failure"]["message"], result["failure"]["got"]) == (UNEXPECTED_SHAPE, "3")


def test_skills_are_counted_past_a_failure():
    check = """
def check(work):
    for number in (1, 2, 3):
        with work.skill("الزوجي"):
            work.require(number % 2 == 0, "فردي")
"""
    result = grade("", check)
    assert result["state"] == "failed"
    assert result["report"] == [{"skill": "الزوجي", "passed": 1, "total": 3, "notes": ["فردي"]}]


def test_a_stand_in_reaches_every_name_for_a_function_and_is_taken_back():
    check = """
import math

def check(work):
    with work.replacing(math, "floor", lambda number: "stand-in"):
        work.expect(work.call("both"), ["stand-in", "stand-in"], "during")
    work.expect(work.call("both"), [1, 1], "after")
"""
    code = (
        "import math\nfrom math import floor as down\nboth = lambda: [math.floor(1.5), down(1.5)]"
    )
    assert grade(code, check)["state"] == "passed"
