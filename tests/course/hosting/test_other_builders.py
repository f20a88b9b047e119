"""The course under GitHub's workflow and under Zensical."""

import shutil
import sys

import pytest
from tests.course.hosting.commands import run

from istidaa.content.course import pages
from istidaa.paths import CACHE, ROOT


def test_the_pages_workflow_passes_actionlint():
    fetched = CACHE / "actionlint"
    actionlint = shutil.which("actionlint") or fetched / "bin" / "actionlint"
    if not shutil.which(actionlint):
        if not shutil.which("micromamba"):
            pytest.skip("install actionlint, or micromamba to fetch it")
        run("micromamba", "create", "-y", "-p", fetched, "-c", "conda-forge", "actionlint")
    run(actionlint, ROOT / ".github" / "workflows" / "pages.yml")


@pytest.mark.thorough
def test_zensical_builds_every_lab(tmp_path):
    for folder in ("docs", "overrides"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("dev"))
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    run(sys.executable, "-m", "zensical", "build", cwd=tmp_path)
    lessons = [page for page in pages() if page.exercises]
    assert lessons
    for page in lessons:
        html = (tmp_path / "site" / page.url / "index.html").read_text(encoding="utf-8")
        assert "assets/app/main.js" in html
        for lab in (*page.exercises, *page.quizzes):
            assert f'data-lab="{lab.id}"' in html
