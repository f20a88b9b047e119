"""The command outside its checkout: installed from a wheel and from a git URL."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from importlib.metadata import distributions

import pytest
from tests.course.hosting.commands import GIT_URL, LOCK, UV, needs_git, read, run

from istidaa.paths import CACHE, NODE_MODULES, ROOT
from istidaa.steps.offline import write_service_worker
from istidaa.steps.scripts import bundle_scripts

ADDRESS = "https://school.example/istidaa/"
ADDED = "سطر أضافه المعلّم"


def contents(site):
    files = (file for file in site.rglob("*") if file.is_file())
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


def append(file, text):
    file.write_text(f"{file.read_text('utf-8')}\n{text}\n", "utf-8")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An empty folder, with an environment that holds what the command depends on."""
    home = tmp_path_factory.mktemp("home")
    run(*UV, "venv", "--python", sys.executable, home / "venv")
    run(*UV, "pip", "install", "--python", home / "venv", "-r", LOCK)
    # Sharing the checkout's downloads saves minutes.
    work = home / "cache" / "istidaa"
    work.mkdir(parents=True)
    CACHE.mkdir(exist_ok=True)
    (work / ".cache").symlink_to(CACHE)
    (work / "node_modules").symlink_to(NODE_MODULES)
    return home


def install(source, home):
    """The command, and its environment variables."""
    options = ["--python", home / "venv", "--no-deps", "--reinstall", "--link-mode=copy"]
    run(*UV, "pip", "install", *options, source)
    variables = {"XDG_CACHE_HOME": str(home / "cache"), "PYTHONPATH": "", "ISTIDAA_COURSE": ""}
    return home / "venv" / "bin" / "istidaa", os.environ | variables


@pytest.mark.thorough
def test_builds_are_reproducible_and_a_wheel_gives_the_same_course(home, site, tmp_path):
    run(*UV, "build", "--wheel", "--out-dir", tmp_path, ROOT)
    istidaa, variables = install(next(tmp_path.glob("*.whl")), home)
    folders = map(str, home.glob("venv/lib/*/site-packages"))
    (installed,) = distributions(name="istidaa", path=list(folders))
    assert [name for name in installed.requires if re.match("istidaa|toolcall|lab", name)] == []

    assert "Using the packaged course" in run(istidaa, "build", cwd=tmp_path, env=variables)
    ours, theirs = contents(site), contents(tmp_path / "site")
    differing = [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
    # esbuild's names for its chunks depend on where the sources are.
    assert [name for name in differing if not re.fullmatch(r"(assets/app/.*|sw)\.js", name)] == []
    assert len(ours) == len(theirs)

    shutil.rmtree(tmp_path / "site" / "assets" / "app")
    bundle_scripts(tmp_path / "site")
    write_service_worker(tmp_path / "site")
    again = contents(tmp_path / "site")
    assert [name for name in again if ours.get(name) != again[name]] == []


@pytest.fixture(scope="module")
def from_git(home):
    return install(GIT_URL, home)


@needs_git
def test_a_teachers_edits_are_published_at_the_teachers_address(from_git, tmp_path):
    istidaa, variables = from_git
    course = tmp_path / "دورتي الأولى"
    run(istidaa, "init", course.name, cwd=tmp_path, env=variables)
    run(istidaa, "new", "tools/mine", "--course", course.name, cwd=tmp_path, env=variables)
    append(course / "docs/tools/loop.md", f"{ADDED}\n\n::: exercise tools/mine")
    navigation = (course / "mkdocs.yml").read_text("utf-8")
    renamed = navigation.replace("- tools/loop.md", "- حلقتي: tools/loop.md")
    (course / "mkdocs.yml").write_text(renamed, "utf-8")

    inside = {"cwd": course / "docs", "env": variables}
    assert "ok   labs/exercises/tools/mine" in run(
        istidaa, "check", "--native", "tools/mine", **inside
    )
    said = run(istidaa, "build", "--site-url", ADDRESS.removesuffix("/"), **inside)
    assert f"Using the course in {course}" in said
    built = contents(course / "site")
    lesson = built["tools/loop/index.html"].decode()
    assert [text for text in (ADDED, "حلقتي", 'data-lab="tools/mine"') if text not in lesson] == []

    assert f'rel="canonical" href="{ADDRESS}glossary/"'.encode() in built["glossary/index.html"]
    assert f"<loc>{ADDRESS}glossary/</loc>".encode() in built["sitemap.xml"]
    assert [name for name, content in built.items() if b"istidaa.invalid" in content] == []

    append(course / "labs/exercises/tools/mine/check.py", "def broken(:")
    assert "tools/mine/check.py:" in run(istidaa, "build", status=1, **inside)
    assert contents(course / "site") == built


@needs_git
@pytest.mark.thorough
def test_a_git_install_serves_and_shows_an_edit(from_git, tmp_path):
    istidaa, variables = from_git
    course, log = tmp_path / "course", tmp_path / "serve.log"
    run(istidaa, "init", course, env=variables)
    # Without its lessons, a draft builds in a fraction of the time.
    for lesson in course.glob("docs/*/*.md"):
        lesson.unlink()
    with log.open("w") as output:
        command = [istidaa, "serve", "--draft", "--port", "0"]
        server = subprocess.Popen(
            command,
            stdout=output,
            stderr=output,
            cwd=course,
            env=variables,
            # A test run in the background ignores Ctrl-C, and its children would too.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def wait_for(text, meanwhile=lambda: None):
        deadline = time.monotonic() + 300
        while text not in log.read_text():
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            meanwhile()
            time.sleep(0.05)

    try:
        wait_for("The course is at")
        url = re.search(r"The course is at (\S+)", log.read_text())[1]
        assert "canonical" not in read(f"{url}scratch/")

        append(course / "docs/scratch.md", ADDED)
        wait_for("Rebuilt", meanwhile=lambda: read(f"{url}assets/runtime/manifest.json"))
        assert "أضافه" in read(f"{url}scratch/")
        assert log.read_text().count("Built the Python runtime") == 1

        (course / "docs/glossary.toml").write_text("[broken")
        wait_for("Still serving the last good build")
        assert "أضافه" in read(f"{url}scratch/")
    finally:
        server.send_signal(signal.SIGINT)
        try:
            server.wait(10)
        finally:
            server.kill()
