"""The kinds of quiz, a challenge's stages, and the report on guessing."""

import re

import pytest
from markdown import markdown

from istidaa.content import exercises
from istidaa.content.blocks import parse_blocks
from istidaa.content.course import pages
from istidaa.content.quizzes import Option, Quiz
from istidaa.errors import CourseError
from istidaa.gate.fairness import guessing
from istidaa.gate.trials import exercise_trials

CODE = "أين الخطأ؟\n\n~~~python\nx = 1\n\nprint(y)\n~~~\n"
STEPS = "رتّب.\n\n1. اسأل\n   لأن.\n2. نفّذ\n   لأن.\n3. أجب\n   لأن.\n"
HINTS = "## تلميح\nأ\n## تلميح\nب\n"


def render(text):
    return markdown(text, extensions=["pymdownx.superfences", "istidaa.markup"])


def quiz(kind, body):
    return f"```quiz q {kind}\n{body}```"


def test_a_line_is_offered_as_its_code():
    (found,) = parse_blocks(quiz("line", CODE + "- [ ] ١\n  لأن.\n- [x] 3\n  لأن.\n"), "a")
    assert found.answer == "السطر 3: `print(y)`"


def test_no_step_is_shown_in_its_own_place():
    places = re.findall(r'data-place="(\d)"', render(quiz("order", STEPS)))
    assert places in (["1", "2", "0"], ["2", "0", "1"])


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (quiz("line", CODE + "- [ ] 1\n  لأن.\n- [x] 2\n  لأن.\n"), "«2» is not the number"),
        (quiz("several", "س\n- [ ] أ\n  لأن.\n- [ ] ب\n  لأن.\n"), "every right option"),
        (quiz("order", "س\n1. أ\n   لأن.\n"), "three or more"),
        (quiz("many", STEPS), "several"),
        ("```cycle\nplain | أ | ب\n```", "four cards"),
    ],
)
def test_an_authors_mistake_names_the_fix(text, fix):
    with pytest.raises(CourseError, match=fix):
        parse_blocks(text, "docs/lesson.md")


def test_a_habit_of_long_right_answers_is_reported():
    def question(right):
        texts = ["قصير", "جواب طويل مفصّل", "وسط بينهما"]
        options = [Option(text, place == right, "لأن") for place, text in enumerate(texts)]
        return Quiz("q", "س", options, None)

    assert guessing([question(1)] * 12).winning == ["longest"]
    assert guessing([question(place) for place in (0, 1, 2)] * 4).winning == []


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(exercises, "EXERCISES", tmp_path)
    folder = tmp_path / "one"
    (folder / "mistakes").mkdir(parents=True)
    for name in ("starter.py", "solution.py", "check.py", "mistakes/a.py"):
        (folder / name).write_text("# message: خطأ\n", "utf-8")

    def load(task):
        (folder / "task.md").write_text(f"# عنوان\nالمهمة\n{task}", "utf-8")
        return exercises.load_exercise("one")

    return load


def test_each_stage_needs_its_own_hints_and_a_skill(load):
    first = f"## مرحلة: الخادم\nاكتبه.\n{HINTS}"
    with pytest.raises(CourseError, match="after each stage"):
        load(f"{first}## مرحلة: المضيف\nاكتبه.\n")
    solution = exercise_trials(load(first))[1]
    assert "الخادم" in solution.fault({"state": "passed", "report": []})
    assert solution.fault({"state": "passed", "report": [{"skill": "الخادم"}]}) is None


def test_an_everyday_word_is_a_term_only_beside_its_english():
    assert "<abbr" not in render("رمز العملة، والرمز `\\d`، وبيانات العميل.")
    assert render("يُقاس النص بوحدة اسمها **الرمز** أو الرمز (token).").count("<abbr") == 1


def test_no_way_of_guessing_beats_chance_on_the_course():
    assert guessing([quiz for page in pages() for quiz in page.quizzes]).winning == []
