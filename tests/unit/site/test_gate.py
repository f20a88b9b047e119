"""The gate must be able to fail."""

from dataclasses import replace
from pathlib import Path

import pytest

from istidaa import scaffold
from istidaa.content import exercises
from istidaa.content.blocks import parse_blocks
from istidaa.content.course import Page
from istidaa.errors import CourseError
from istidaa.gate.native import NativeHost
from istidaa.gate.trials import exercise_trials, judge, run_trial, trials
from istidaa.gate.wording import page_faults


@pytest.fixture(scope="module")
def faults():
    with NativeHost() as host:
        yield lambda found: [f for trial in found if (f := trial.fault(run_trial(trial, host)))]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(scaffold, "EXERCISES", tmp_path)
    monkeypatch.setattr(exercises, "EXERCISES", tmp_path)
    scaffold.new_exercise("demo/double")
    return tmp_path / "demo/double"


def page(text):
    return Page(Path("lesson.md"), text, parse_blocks(text, "lesson.md"))


def test_a_new_exercise_passes_and_is_never_overwritten(folder, faults):
    assert faults(exercise_trials(exercises.load_exercise("demo/double"))) == []
    with pytest.raises(CourseError, match="already exists"):
        scaffold.new_exercise("demo/double")


def test_each_broken_part_of_an_exercise_is_found(folder, faults):
    good = exercises.load_exercise("demo/double")
    wrong_message = [replace(good.mistakes[0], message="رسالة أخرى")]
    for broken, words in [
        (replace(good, starter=good.solution), "passes already"),
        (replace(good, solution=good.starter), "should pass"),
        (replace(good, mistakes=wrong_message), "should earn"),
        (replace(good, alternatives=[replace(good.mistakes[0], message="")]), "should pass"),
    ]:
        (fault,) = faults(exercise_trials(broken))
        assert words in fault


def test_a_new_starter_prints_something(folder, capsys):
    exec(exercises.load_exercise("demo/double").starter, {})
    assert capsys.readouterr().out


MISTAKE = '[[mistake]]\nname = "a"\nmessage = "ضعف"\n'


def test_edits_apply_in_order(folder):
    edits = [("* 2", "* 3"), ("* 3", "- 3"), ("21", "5")]
    text = "".join(f"[[mistake.edit]]\nold = '{old}'\nnew = '{new}'\n" for old, new in edits)
    (folder / "mistakes.toml").write_text(MISTAKE + text, "utf-8")
    exercise = exercises.load_exercise("demo/double")
    assert exercise.mistakes[0].code == exercise.solution.replace("* 2", "- 3").replace("21", "5")


@pytest.mark.parametrize(
    ("old", "words"),
    [("* 7", "does not hold"), ("number", "more than once"), ("* 2", "change nothing")],
)
def test_an_edit_that_does_not_fit_fails_the_gate(folder, faults, old, words):
    (folder / "mistakes.toml").write_text(f"{MISTAKE}old = '{old}'\nnew = '* 2'", "utf-8")
    (fault,) = faults(exercise_trials(exercises.load_exercise("demo/double")))
    assert words in fault


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "has no"),
        ("[[mistake]", "not valid TOML"),
        ("[mistake]", "write `mistake` under"),
        ("[[mistakes]]", "write `mistakes` under"),
        ("[[mistake]]\nname = 'a'\nold = '2'\nnew = '3'", "needs a `message`"),
        (MISTAKE + "old = '2'", "`old` and `new`"),
        (MISTAKE + "old = 2\nnew = 3", "`old` and `new`"),
        (MISTAKE + "old = '2'\nnew = '3'\n[[mistake.edit]]", "`old` and `new`"),
        ((MISTAKE + "old = '2'\nnew = '3'\n") * 2, "two entries are named"),
    ],
)
def test_a_badly_written_mistakes_file_is_refused(folder, text, words):
    (folder / "mistakes.toml").write_text(text, "utf-8")
    with pytest.raises(CourseError, match=words):
        exercises.load_exercise("demo/double")


def test_a_folder_of_whole_mistakes_is_gated_too(folder, faults):
    (folder / "mistakes.toml").unlink()
    (folder / "mistakes").mkdir()
    for name, message in [("right", "ضعف العدد"), ("wrong", "رسالة أخرى")]:
        (folder / f"mistakes/{name}.py").write_text(f"# message: {message}\ndouble = abs", "utf-8")
    (fault,) = faults(exercise_trials(exercises.load_exercise("demo/double")))
    assert "رسالة أخرى" in fault


def test_files_saved_on_windows_read_the_same(folder):
    clean = exercises.load_exercise("demo/double")
    for file in folder.rglob("*.*"):
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert exercises.load_exercise("demo/double") == clean


def test_one_hint_is_not_enough(folder):
    (folder / "task.md").write_text("# عنوان\n\nمهمة\n\n## تلميح\n\nواحد", "utf-8")
    with pytest.raises(CourseError, match=r"task\.md needs at least two"):
        exercises.load_exercise("demo/double")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("```python run a\n1 / 0\n```", "should run"),
        ("```python run a raises=KeyError\npass\n```", "should raise KeyError"),
        ("```python run a\nprint(1)\n```\n\n```output\n2\n```", "output block is wrong"),
        ("```quiz a prints\n~~~python\nprint(1)\n~~~\n- [x] `2`\n  أ\n- [ ] `1`\n  ب\n```", "`1`"),
    ],
)
def test_a_false_claim_is_found(faults, text, words):
    (fault,) = faults(trials(page(text)))
    assert words in fault


def test_rival_terms_and_broken_listings_are_found():
    assert page_faults(page("اتصل بالخادم.\n```json\n{}\n```")) == []
    rival, listing = page_faults(page("اتصل بالسيرفر.\n```json\n{,}\n```"))
    assert "«خادم»" in rival
    assert "broken" in listing


def test_a_date_that_would_show_backwards_is_found():
    assert page_faults(page("في الإصدار `2026-07-28` وفي MCP 2025-11-25.")) == []
    (fault,) = page_faults(page("في الإصدار 2026-07-28."))
    assert "2026-07-28 in backticks" in fault


def test_code_that_ends_python_is_one_fault_and_the_gate_goes_on():
    found = trials(page("```python run a\nimport os; os._exit(1)\n```\n\n```python run b\n1\n```"))
    with NativeHost() as host:
        crashed, after = (judge(trial, host)[1] for trial in found)
    assert "crashed Python" in crashed
    assert after is None
