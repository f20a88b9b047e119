"""Which course a command works on, and what it refuses."""

import pytest

from istidaa import location
from istidaa.cli import main
from istidaa.cli.init import copy_course
from istidaa.errors import CourseError
from istidaa.location import PARTS, own_course


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(location.VARIABLE, "")


def outline_of_course(folder):
    for part in PARTS:
        (folder / part).mkdir(parents=True)
    return folder


def test_the_nearest_course_is_used_unless_one_is_named(tmp_path, monkeypatch):
    assert own_course() is None
    outer = outline_of_course(tmp_path / "دورتي")
    inner = outline_of_course(outer / "next year")
    for folder, expected in [(outer, outer), (outer / "docs", outer), (inner / "labs/web", inner)]:
        monkeypatch.chdir(folder)
        assert own_course() == expected
    monkeypatch.setenv(location.VARIABLE, "../../..")
    assert own_course() == outer


def test_another_mkdocs_site_is_not_a_course(tmp_path):
    (tmp_path / "mkdocs.yml").touch()
    (tmp_path / "docs").mkdir()
    assert own_course() is None


def test_a_course_that_lost_a_part_is_not_passed_over(tmp_path):
    (outline_of_course(tmp_path) / "mkdocs.yml").rmdir()
    with pytest.raises(CourseError, match=r"lacks mkdocs\.yml"):
        own_course()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["new", "tools/mine"], "istidaa init DIR"),
        (["build", "--course", "absent"], "absent is not a course"),
        (["--course", "absent", "check"], "absent is not a course"),
    ],
)
def test_a_missing_course_is_met_with_the_remedy(arguments, words, capsys):
    assert main(arguments) == 1
    assert words in capsys.readouterr().err


def test_init_replaces_nothing(tmp_path):
    (tmp_path / "LICENSE").write_text("mine")
    with pytest.raises(CourseError, match="already holds LICENSE"):
        copy_course(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("address", ["school.example", "/ar/", "ftp://a.example", "http://a/?b"])
def test_a_partial_address_is_refused(address, capsys):
    with pytest.raises(SystemExit):
        main(["build", "--site-url", address])
    assert "full address" in capsys.readouterr().err
