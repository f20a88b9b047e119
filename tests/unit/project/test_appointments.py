"""The production module's download, run natively as its README says."""

import re
import socket
import subprocess
import sys
from base64 import b64decode, b64encode
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

import pytest

from istidaa.content.exercises import load_exercise
from istidaa.steps.take_home import write_take_home
from labkit.take_home import with_agent

CHALLENGE = load_exercise("production/appointments")


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "assets").mkdir()
    write_take_home(site)
    return b64encode((site / "assets" / "appointments.zip").read_bytes()).decode()


def unzipped(archive, code, parent):
    packed = with_agent(archive, code, "appointments")
    assert packed["message"] is None
    ZipFile(BytesIO(b64decode(packed["archive"]))).extractall(parent)
    return parent / "appointments"


def python(folder, *arguments, typed=""):
    command = [sys.executable, "-X", "utf8", *arguments]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
    return subprocess.run(command, cwd=folder, input=typed, **options).stdout


@contextmanager
def serving(folder, port):
    command = [sys.executable, "serve.py", "--port", port]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert any("running on" in line for line in server.stderr)
            yield
        finally:
            server.kill()


def test_its_tests_pass_the_solution_and_fail_the_starter(archive, tmp_path):
    folder = unzipped(archive, CHALLENGE.solution, tmp_path)
    assert re.search(r"\b14 passed in", python(folder, "-m", "pytest", "-q").splitlines()[-1])
    folder = unzipped(archive, CHALLENGE.starter, tmp_path)
    assert "1 failed" in python(folder, "-m", "pytest", "-qx")


def test_an_approval_outlives_a_killed_server(archive, tmp_path):
    folder = unzipped(archive, CHALLENGE.solution, tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    chat = ("chat.py", "--port", port)
    with serving(folder, port):
        assert "بقي الطلب معلّقًا" in python(folder, *chat, typed="احجز لي الفترة S11\nربما\n")
    with serving(folder, port):
        said = python(folder, *chat, typed="مرحبًا\n نعم \nاعرض تفاصيل الحجز B1\n")
        other = python(folder, *chat, "--token", "demo-omar", typed="اعرض تفاصيل الحجز B1\n")
    assert "تم الحجز B1" in said
    assert "2027-01-03" in said
    assert "لا يوجد حجز لك" in other


def test_code_that_lacks_the_application_gets_a_warning(archive):
    assert "`make_app`" in with_agent(archive, "x = 1", "appointments")["message"]
    assert "`app.py`" in with_agent(archive, "def", "appointments")["message"]
