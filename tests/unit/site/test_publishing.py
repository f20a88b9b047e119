"""A build shares its folder with the host's own files."""

import pytest

from istidaa.errors import CourseError
from istidaa.paths import DOCS
from istidaa.steps.offline import write_service_worker
from istidaa.steps.publish import publish, refuse_unfit_folder

BUILT = {"index.html": "home", "404.html": "assets/outline.json", "assets/outline.json": "[]"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def release(folder, files):
    write_service_worker(write(folder, BUILT | files))
    return folder


def test_a_build_removes_only_its_own_files_and_names_the_rest(tmp_path, capsys):
    out = tmp_path / "out"
    dropped = {"old/index.html": "1", "درس/index.html": "2", "NOTICE": "3", "kept/a.js": "4"}
    publish(release(tmp_path / "first", dropped), out)
    assert capsys.readouterr().out == ""
    own = {"CNAME": "a.example", "kept/واجب.pdf": "pdf", "kept/a.js": "edited", ".git/HEAD": "x"}
    write(out, own | {"index.html": "edited", "404.html": "mine"})

    refuse_unfit_folder(out)
    publish(release(tmp_path / "second", {}), out)
    files = (file for file in out.rglob("*") if file.is_file() and file.name != "sw.js")
    assert {file.relative_to(out).as_posix(): file.read_text() for file in files} == BUILT | own
    assert not (out / "old").exists()
    kept, replaced = capsys.readouterr().out.splitlines()
    assert kept.endswith(": CNAME, kept/a.js, kept/واجب.pdf")
    assert replaced.endswith(": 404.html, index.html")


def test_a_folder_that_is_not_a_build_is_refused(tmp_path):
    refuse_unfit_folder(write(tmp_path, {"CNAME": "a.example", ".nojekyll": ""}))
    write(tmp_path, {"index.html": "the school's own"})
    for out, words in [
        (tmp_path, "holds other files"),
        (tmp_path / "CNAME", "is a file"),
        (DOCS / "site", "sources"),
    ]:
        with pytest.raises(CourseError, match=words):
            refuse_unfit_folder(out)
