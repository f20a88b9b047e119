import pytest

from labkit.runner import run

# What one run imports, how it changes that, and what the next must find as it was.
CHANGES = [
    ("import math", "math.pi = 3", "math.pi"),
    ("import math as m", "del m.tau", "hasattr(m, 'tau')"),
    ("import math", "setattr(math, 'e', 2)", "math.e"),
    ("import math", "vars(math)['extra'] = 1", "hasattr(math, 'extra')"),
    ("import importlib", "importlib.import_module('math').pi += 1", "__import__('math').pi"),
    ("import os", "os.path.splitdrive = len", "os.path.splitdrive('a')"),
    ("from fractions import Fraction", "Fraction.__str__ = lambda f: ''", "str(Fraction(1, 2))"),
    ("from mimetypes import suffix_map", "suffix_map.clear()", "len(suffix_map)"),
    ("from labworld import database", "database.PUBLIC_TABLES = ()", "database.PUBLIC_TABLES"),
    ("from labworld.files import *", "PRIVATE_FILES.clear()", "len(PRIVATE_FILES)"),
    ("from unittest import mock; import math", "mock.patch('math.pi', 3).start()", "math.pi"),
    ("import sys", "sys.path.append('x')", "sys.path"),
    ("import sys", "sys.modules['made_up'] = 1", "'made_up' in sys.modules"),
    ("import sys", "sys.setrecursionlimit(5000)", "sys.getrecursionlimit()"),
    ("import os", "os.environ['CITY'] = 'x'", "os.getenv('CITY')"),
    ("import os", "os.chdir('..')", "os.getcwd()"),
    ("import decimal", "decimal.getcontext().prec = 2", "decimal.Decimal(1) / 3"),
    ("import warnings", "warnings.simplefilter('ignore', UserWarning)", "warnings.filters"),
    (
        "import logging; log = logging.getLogger('app')",
        "log.addHandler(logging.NullHandler()); log.setLevel(5)",
        "log.handlers, log.level",
    ),
]


def printed(code):
    result = run(code)
    assert result["error"] is None, result["error"]
    return result["output"]


@pytest.mark.parametrize(("setup", "change", "value"), CHANGES, ids=[row[1] for row in CHANGES])
def test_a_change_lasts_one_run(setup, change, value):
    before = printed(f"{setup}\nprint({value})")
    assert printed(f"{setup}\n{change}\nprint({value})") != before
    assert printed(f"{setup}\nprint({value})") == before


def test_a_module_first_imported_by_the_run_that_changes_it(tmp_path, monkeypatch):
    (tmp_path / "unseen_before.py").write_text("LIMITS = {'rows': [1]}\nNAME = 'a'")
    monkeypatch.syspath_prepend(tmp_path)
    change = "import unseen_before as u; u.NAME = 'b'; u.LIMITS['rows'].append(2)"
    assert run(f"def f():\n    {change}\nf()\n1 / 0")["error"]["line"] == 4
    assert printed("from unseen_before import *\nprint(NAME, LIMITS)") == "a {'rows': [1]}\n"


def test_a_library_keeps_what_it_changed_itself(tmp_path, monkeypatch):
    (tmp_path / "counts_itself.py").write_text("n = 0\ndef count():\n    global n\n    n += 1")
    monkeypatch.syspath_prepend(tmp_path)
    code = "import counts_itself as c\nc.count()\nprint(c.n)"
    assert [printed(code), printed(code)] == ["1\n", "2\n"]


def test_a_seed_does_not_reach_the_next_run():
    def after_a_seed():
        printed("import random; random.seed(1)")
        return printed("import random; print(random.random())")

    assert after_a_seed() != after_a_seed()


def test_natively_no_file_is_removed(tmp_path):
    printed(f"open({str(tmp_path / 'mine')!r}, 'w').close()")
    printed("pass")
    assert (tmp_path / "mine").exists()


def test_future_imports_docstrings_and_class_bodies_are_undisturbed():
    code = '"doc"\nfrom __future__ import annotations\nclass A:\n    from math import pi as __p\n'
    assert printed(f"{code}print(__doc__, int(A._A__p))") == "doc 3\n"
