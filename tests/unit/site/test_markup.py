import re

import pytest
from markdown import markdown

from istidaa.content.blocks import parse_blocks
from istidaa.errors import CourseError

QUIZ = "```quiz q\nسؤال؟\n\n- [x] نعم\n  لأن.\n- [ ] لا\n  لأن.\n```"


def render(text):
    return markdown(text, extensions=["pymdownx.superfences", "istidaa.markup"])


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("```python run\nx\n```", "```python run ID"),
        ("```python rnu a\nx\n```", "Did you mean `run`"),
        ("```python run Bad\nx\n```", "lowercase"),
        ("```python run a\nx", "never closed"),
        ("```python run a\nx\n\n```python run b\ny\n```", "never closed"),
        ("```output\nx\n```", "straight after its sample"),
        ("::: exercise tools/nothing", "istidaa new tools/nothing"),
        ("::: exercize tools/read_call", "::: exercise MODULE/NAME"),
        ("    ::: exercise tools/read_call", "remove the indentation"),
        ("::: widget nothing id=a", "Use one of"),
        ("::: widget lab", "id=ID"),
        (QUIZ.replace("[x]", "[ ]"), "exactly one"),
        (QUIZ.replace("  لأن.\n```", "```"), "explain the option «لا»"),
        (QUIZ.replace("quiz q", "quiz q prints"), "~~~python"),
        ("```flow\npink | أ | ب\n```", "The tones are"),
    ],
)
def test_a_mistake_names_the_place_and_the_fix(text, fix):
    with pytest.raises(CourseError, match=re.escape(fix)) as raised:
        parse_blocks(f"# درس\n\n{text}", "docs/lesson.md")
    assert str(raised.value).startswith("docs/lesson.md:3: ")


def test_windows_line_endings_change_nothing():
    assert parse_blocks(QUIZ.replace("\n", "\r\n"), "page") == parse_blocks(QUIZ, "page")


def test_markup_in_a_sample_stays_text():
    assert "<script>" not in render('```python run a\nprint("<script>")\n```')


def test_a_block_inside_a_listing_is_only_shown():
    assert "data-lab" not in render("````text\n::: exercise tools/read_call\n````")


def test_arabic_values_in_code_are_isolated_one_by_one():
    html = render('`route("جدة", "مكة المكرمة", 2)`')
    assert re.findall(r'<bdi dir="rtl">(.*?)</bdi>', html) == ["جدة", "مكة المكرمة"]


def test_a_path_inside_arabic_code_reads_from_the_left():
    assert '<bdi dir="ltr">../a.txt</bdi>' in render('`ask("اقرأ ../a.txt الآن")`')


def test_a_term_gets_one_tooltip_in_prose():
    html = render("# الحمولة\n\n`حمولة` نفحص *هنا* بالتحقق الصارم والحمولة ثم الحمولة.")
    assert re.findall(r">([^<]+)</abbr>", html) == ["بالتحقق الصارم", "والحمولة"]
    assert re.sub("<[^>]+>", "", html).endswith("هنا بالتحقق الصارم والحمولة ثم الحمولة.")
