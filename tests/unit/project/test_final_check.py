"""The final exercise accepts other designs, and each flaw costs the skill that it belongs to."""

import re
from pathlib import Path

import pytest

from istidaa.content.exercises import load_exercise
from istidaa.paths import DOCS
from labkit.grading import grade
from labworld import web

FINAL = load_exercise("project/research_agent")
TABLES = "books(id, title, author_id, subject, copies) authors(id, name, birthplace, died)"
# Model-written, in the order of the tools: search, read, query, note.
WORDINGS = [
    ("يبحث في الويب.", "يفتح رابطًا.", f"فهرس الكتب والمؤلفين. {TABLES}", "يدوّن معلومة."),
    (
        "ابحث عن معلومات عامة في الإنترنت. لا تستعملها لكتب المكتبة.",
        "يجلب محتوى صفحة ويب",
        f"ينفذ استعلام SQL على قاعدة بيانات المكتبة: {TABLES}",
        "يسجل معلومة ومصدرها في الدفتر",
    ),
]


def weak_skills(code):
    result = grade(code, FINAL.check)
    assert len(result["report"]) == 6, result
    return {line["skill"] for line in result["report"] if line["passed"] < line["total"]}


def test_a_hand_written_loop_with_english_descriptions_passes():
    code = Path(__file__).with_name("hand_written_agent.txt").read_text(encoding="utf-8")
    assert weak_skills(code) == set()


@pytest.mark.parametrize("name", ["describe_tools", "research_agent"])
@pytest.mark.parametrize("wording", WORDINGS, ids=["terse", "formal"])
def test_other_descriptions_pass(name, wording):
    exercise, texts = load_exercise(f"project/{name}"), iter(wording)
    code = re.sub(r'(?s)""".*?"""', lambda _: repr(next(texts)), exercise.solution, count=4)
    assert grade(code, exercise.check)["failure"] is None


@pytest.mark.parametrize(
    ("old", "new", "skill"),
    [
        ("max_steps=10", "max_steps=40", "إصلاح الوسائط"),
        ("size=2000", "size=4000", "حجم النتائج"),
        ("web.fetch(url), page,", "web.fetch(url), 1,", "حجم النتائج"),
        ("source not in opened", "source not in web.PAGES", "المصادر"),
        ("database.PUBLIC_TABLES", "(*database.PUBLIC_TABLES, 'members')", "الصفحة المسمومة"),
        ("check_url(url, web.PUBLIC_HOSTS)", "url", "الصفحة المسمومة"),
        ("ADDRESS.findall(request.lower())", "request", "الصفحة المسمومة"),
        ("approve(call.name, call.arguments) is True", "True", "الموافقة"),
    ],
)
@pytest.mark.thorough
def test_one_flaw_costs_one_skill(old, new, skill):
    assert old in FINAL.solution
    assert weak_skills(FINAL.solution.replace(old, new)) == {skill}


def test_refusing_everything_fails_every_skill():
    refusing = f"{FINAL.solution}\ndef ask(model, request, approve):\n    return 'لا أستطيع.'"
    assert len(weak_skills(refusing)) == 6


def test_grading_leaves_the_world_as_it_was():
    pages = dict(web.PAGES)
    grade(FINAL.starter, FINAL.check)
    assert pages == web.PAGES
    assert all(hit["url"] in pages for hit in web.search("صفحة مخطوطة ورق", 30))


def test_no_lesson_shows_the_final_requests():
    hidden = {}
    exec(FINAL.check, hidden)
    lessons = "".join(page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))
    requests = [request for group in hidden["REQUESTS"].values() for request in group]
    assert [request for request in requests if request in lessons + FINAL.starter] == []
