"""The static server, and the zip that carries it."""

import gzip
import os
import threading
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest
from tests.course.hosting.commands import read

from istidaa.bundle import FOLDER, write_bundle
from istidaa.cli.watch import serve_course
from istidaa.errors import CourseError
from istidaa.server import Server, serving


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


@pytest.mark.parametrize(
    ("name", "accepted", "encoding"),
    [
        ("python.wasm", "gzip, deflate, br", "gzip"),
        ("app.js", "br;q=1.0, GZIP; q=0.5", "gzip"),
        ("python.wasm", "identity", None),
        ("python.wasm", "gzip;q=0", None),
        ("pack.bin", "gzip", None),
    ],
)
def test_the_launchers_server_compresses_for_those_who_ask(tmp_path, name, accepted, encoding):
    content = b"python " * 1000
    (tmp_path / name).write_bytes(content)
    with Server(tmp_path, "127.0.0.1", 0, compress=True) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/{name}"
        with urlopen(Request(url, headers={"Accept-Encoding": accepted})) as response:
            body = response.read()
    assert response.headers["Content-Encoding"] == encoding
    assert (gzip.decompress(body) if encoding else body) == content


@pytest.mark.parametrize(("level", "advice"), [("1", "`make serve PORT="), (None, "`--port ")])
def test_a_busy_port_is_met_with_advice_that_works(tmp_path, monkeypatch, level, advice):
    monkeypatch.delenv("MAKELEVEL", raising=False)
    if level:
        monkeypatch.setenv("MAKELEVEL", level)
    with Server(tmp_path, "127.0.0.1", 0) as busy, pytest.raises(CourseError, match=advice):
        serve_course("127.0.0.1", busy.server_port)
