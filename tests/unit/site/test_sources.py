"""The course's sources, as teachers and their editors leave them."""

from dataclasses import replace

import pytest

from istidaa.content import course, navigation
from istidaa.content.exercises import load_exercise
from istidaa.content.syntax import refuse_broken_code
from istidaa.errors import CourseError

MODULE = [("الأدوات", ["t/index.md", "t/a.md"])]


@pytest.fixture
def sections(tmp_path, monkeypatch):
    monkeypatch.setattr(navigation, "ROOT", tmp_path)

    def read(text):
        (tmp_path / "mkdocs.yml").write_text(text, "utf-8-sig", newline="\r\n")
        return list(navigation.module_sections())

    return read


@pytest.mark.parametrize(
    "nav",
    [
        "[{1. الأدوات: [t/index.md, t/a.md]}]",
        "[index.md, {١٢. الأدوات: [t/index.md, {حلقتي: t/a.md}]}, notes.md]",
        "[{الأدوات: [{مقدمة: t/index.md}, {المزيد: [t/a.md]}]}, {مراجع: [a.md]}]",
        "[{الفصل الأول: [{1. الأدوات: [t/index.md, t/a.md]}]}, {موقعي: 'https://a.example'}]",
    ],
)
def test_modules_are_found_in_every_form_of_navigation(sections, nav):
    assert sections(f"nav: {nav}\n") == MODULE


@pytest.mark.parametrize(("text", "words"), [("nav: [", "not valid YAML"), ("", "needs a `nav`")])
def test_an_unreadable_navigation_is_explained(sections, text, words):
    with pytest.raises(CourseError, match=words):
        sections(text)


def test_what_editors_leave_behind_is_not_a_page(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "DOCS", tmp_path)
    (tmp_path / ".trash").mkdir()
    for name in ("loop.md", "._loop.md", ".trash/old.md", "loop.md~", "#loop.md#"):
        (tmp_path / name).touch()
    (tmp_path / ".#loop.md").symlink_to("nowhere")
    assert course.page_paths() == [tmp_path / "loop.md"]


@pytest.mark.parametrize(
    ("part", "code", "words"),
    [
        ("check", "\ndef check(work)\n", r"check\.py:2"),
        ("check", "def test(work): ...", "must define"),
        ("solution", "return 1", r"solution\.py:1"),
    ],
)
def test_an_exercise_that_nobody_could_pass_is_refused(part, code, words):
    exercise = load_exercise("tools/read_call")
    refuse_broken_code(replace(exercise, starter="def broken(:"))
    with pytest.raises(CourseError, match=words):
        refuse_broken_code(replace(exercise, **{part: code}))
