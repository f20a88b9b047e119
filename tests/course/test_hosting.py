"""The course outside its checkout: installed, served, published, and built by Zensical."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest

from istidaa.build import build_site
from istidaa.bundle import FOLDER, write_bundle
from istidaa.cli import main
from istidaa.content.course import pages
from istidaa.paths import CACHE, NODE_MODULES, ROOT
from istidaa.server import serving
from istidaa.steps.offline import write_service_worker
from istidaa.steps.scripts import bundle_scripts

UV = [sys.executable, "-m", "uv"]
ADDRESS = "https://school.example/istidaa/"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, (done.stdout + done.stderr)[-2000:]


def contents(site):
    files = (file for file in site.rglob("*") if file.is_file())
    return {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


def read(url):
    with urlopen(url) as response:
        return response.read().decode()


def install(source, home):
    """The command in an environment of its own, and how to run it away from the checkout."""
    run(*UV, "venv", "--python", sys.executable, home / "venv")
    locked = ROOT / "requirements" / "site.txt"
    run(*UV, "pip", "install", "--python", home / "venv", "-r", locked)
    run(*UV, "pip", "install", "--python", home / "venv", "--no-deps", "--link-mode=copy", source)
    # Sharing the checkout's downloads saves minutes.
    work = home / "cache" / "istidaa"
    work.mkdir(parents=True)
    CACHE.mkdir(exist_ok=True)
    (work / ".cache").symlink_to(CACHE)
    (work / "node_modules").symlink_to(NODE_MODULES)
    environment = os.environ | {"XDG_CACHE_HOME": str(work.parent), "PYTHONPATH": ""}
    return home / "venv" / "bin" / "istidaa", {"cwd": home, "env": environment}


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    home = tmp_path_factory.mktemp("wheel")
    run(*UV, "build", "--wheel", "--out-dir", home, ROOT)
    istidaa, options = install(next(home.glob("*.whl")), home)
    run(istidaa, "build", "--draft", "--site-url", ADDRESS.removesuffix("/"), **options)
    return home / "site"


def test_builds_are_reproducible_and_a_wheel_gives_the_same_course(from_wheel, tmp_path):
    build_site(tmp_path, draft=True, site_url=ADDRESS)
    ours, theirs = contents(tmp_path), contents(from_wheel)
    differing = [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
    # esbuild's names for its chunks depend on where the sources are.
    assert [name for name in differing if not re.fullmatch(r"(assets/app/.*|sw)\.js", name)] == []
    assert len(ours) == len(theirs)

    shutil.rmtree(tmp_path / "assets" / "app")
    bundle_scripts(tmp_path)
    write_service_worker(tmp_path)
    assert [name for name, again in contents(tmp_path).items() if ours.get(name) != again] == []


def test_the_hosts_address_is_the_only_one(from_wheel):
    built = contents(from_wheel)
    assert f'rel="canonical" href="{ADDRESS}glossary/"'.encode() in built["glossary/index.html"]
    assert f"<loc>{ADDRESS}glossary/</loc>".encode() in built["sitemap.xml"]
    assert [name for name, content in built.items() if b"istidaa.invalid" in content] == []


@pytest.mark.parametrize("address", ["school.example", "/ar/", "ftp://a.example", "http://a/?b"])
def test_a_partial_address_is_refused(address, capsys):
    with pytest.raises(SystemExit):
        main(["build", "--site-url", address])
    assert "full address" in capsys.readouterr().err


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_a_git_install_serves_and_shows_an_edit(tmp_path):
    istidaa, options = install(f"git+{ROOT.as_uri()}", tmp_path)
    lesson = next(tmp_path.glob("venv/lib/*/site-packages/istidaa/course/docs/scratch.md"))
    log = tmp_path / "serve.log"
    with log.open("w") as output:
        command = [istidaa, "serve", "--draft", "--port", "0"]
        server = subprocess.Popen(command, stdout=output, stderr=output, **options)

    def wait_for(text, meanwhile=lambda: None):
        deadline = time.monotonic() + 600
        while text not in log.read_text():
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            meanwhile()
            time.sleep(0.05)

    try:
        wait_for("The course is at")
        url = re.search(r"The course is at (\S+)", log.read_text())[1]
        assert "canonical" not in read(f"{url}scratch/")
        text = lesson.read_text(encoding="utf-8")

        lesson.write_text(f"{text}\nسطر أضافه المعلّم\n", encoding="utf-8")
        wait_for("Rebuilt", meanwhile=lambda: read(f"{url}assets/runtime/manifest.json"))
        assert "أضافه" in read(f"{url}scratch/")
        assert log.read_text().count("Built the Python runtime") == 1

        (lesson.parent / "glossary.toml").write_text("[broken")
        wait_for("Still serving the last good build")
        assert "أضافه" in read(f"{url}scratch/")
    finally:
        server.send_signal(signal.SIGINT)
        try:
            server.wait(10)
        finally:
            server.kill()


def test_the_server_never_calls_a_replaced_file_unchanged(tmp_path):
    page = tmp_path / "index.html"

    def publish(text):
        page.write_text(text)
        os.utime(page, (0, 0))

    publish("old")
    with serving(tmp_path) as url:
        with urlopen(url) as response:
            again = Request(url, headers={"If-None-Match": response.headers["ETag"]})
        with pytest.raises(HTTPError, match="304"):
            read(again)
        time.sleep(0.02)  # The file system's clock ticks this coarsely.
        publish("new")
        assert read(again) == "new"


@pytest.mark.parametrize("path", ["../secret.txt", "%2e%2e/secret.txt", "assets/", "a%00b"])
def test_the_server_shows_nothing_but_the_sites_files(tmp_path, path):
    (tmp_path / "site" / "assets").mkdir(parents=True)
    (tmp_path / "secret.txt").write_text("secret")
    with serving(tmp_path / "site") as url, pytest.raises(HTTPError, match="404"):
        read(url + path)


def test_the_zip_is_reproducible(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    for name, date in (("first.zip", 10**9), ("second.zip", 2 * 10**9)):
        (site / "index.html").write_text("page")
        os.utime(site / "index.html", (date, date))
        write_bundle(site, tmp_path / name)
    assert (tmp_path / "first.zip").read_bytes() == (tmp_path / "second.zip").read_bytes()
    with ZipFile(tmp_path / "first.zip") as archive:
        names = set(archive.namelist())
    assert {f"{FOLDER}/start.py", f"{FOLDER}/site/index.html"} <= names
    assert {name.partition("/")[0] for name in names} == {FOLDER}


def test_the_pages_workflow_passes_actionlint():
    fetched = CACHE / "actionlint"
    actionlint = shutil.which("actionlint") or fetched / "bin" / "actionlint"
    if not shutil.which(actionlint):
        if not shutil.which("micromamba"):
            pytest.skip("install actionlint, or micromamba to fetch it")
        run("micromamba", "create", "-y", "-p", fetched, "-c", "conda-forge", "actionlint")
    run(actionlint, ROOT / ".github" / "workflows" / "pages.yml")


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
