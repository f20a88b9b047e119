import pytest

from istidaa.runtime import HostError, PyodideHost
from istidaa.runtime.libraries import LIBRARIES


@pytest.fixture(scope="module")
def host():
    with PyodideHost() as host:
        yield host


def printed(host, code):
    result = host.call("labkit.runner:run", code=code)
    assert result["error"] is None, result["error"]
    return result["output"].strip()


def fetched(host):
    return [event["label"] for event in host.events if event["type"] == "loading"]


def test_it_is_the_browsers_python_and_output_streams(host):
    assert printed(host, "import sys; print(sys.platform)") == "emscripten"
    assert "".join(event.get("text", "") for event in host.events) == "emscripten\n"


def test_a_tool_loop_fetches_everything_ahead(host):
    code = '''
from toolcall import SimulatedModel, run_loop, tool

@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return "مشمس"

print(run_loop(SimulatedModel(), [get_weather], "ما حالة الطقس في عمّان؟").stop)
'''
    assert printed(host, code) == "answer"
    assert fetched(host) == []


def test_an_import_that_nothing_announced_loads_on_demand(host):
    assert printed(host, "print(__import__('color' + 'sys').ONE_THIRD > 0)") == "True"
    assert len(fetched(host)) == 1


def test_metadata_data_files_and_source_can_be_read(host):
    code = """
import importlib.metadata, importlib.resources, inspect, jsonschema
print(importlib.metadata.version("jsonschema")[0])
print((importlib.resources.files("certifi") / "cacert.pem").read_text().count("BEGIN") > 9)
print(inspect.getsource(jsonschema.validate).split("(")[0])
"""
    assert printed(host, code).split("\n") == ["4", "True", "def validate"]


def test_what_a_run_wrote_is_gone_in_the_next(host):
    paths = ["helper.py", ".env", "data/a/b.txt", "/tmp/x", "/top"]
    start = f"from pathlib import Path\npaths = [*map(Path, {paths})]\n"
    write = "for p in paths: p.parent.mkdir(parents=True, exist_ok=True); p.write_text('n = 1')"
    assert printed(host, f"{start}{write}\nimport helper; print(helper.n)") == "1"
    assert printed(host, f"{start}print([p for p in [*paths, Path('data')] if p.exists()])") == "[]"
    assert host.call("labkit.runner:run", code="import helper")["error"]["line"] == 1


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import hashlib; hashlib.pbkdf2_hmac('sha256', b'a', b'b', 1)", "OpenSSL"),
        ("from hashlib import scrypt", "OpenSSL"),
        ("import os; os.environ['WEATHER_API_KEY']", "متغيرات البيئة"),
        ("import tkinter", "القياسية"),
        ("import os; os.fork()", "نظام تشغيل"),
    ],
)
def test_what_the_browser_lacks_is_not_blamed_on_the_learner(host, code, words):
    assert words in host.call("labkit.runner:run", code=code)["error"]["explanation"]


def test_memory_is_capped_and_given_back(host):
    result = host.call("labkit.runner:run", code="a = []\nwhile 1: a.append(bytes(2**25))")
    assert (result["error"]["kind"], result["error"]["line"]) == ("MemoryError", 2)
    assert printed(host, "print(len(bytes(2**26)) > 0)") == "True"


def test_the_time_limit_restarts_it(host, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(host, "time_limit", 0.3)
        with pytest.raises(HostError) as caught:
            host.call("labkit.runner:run", code="while 1: pass")
    assert caught.value.reason == "timeout"
    assert printed(host, "print(2)") == "2"


def test_an_error_in_the_target_names_its_cause(host):
    with pytest.raises(HostError, match="no attribute 'nothing'"):
        host.call("labkit.runner:nothing")


def test_each_library_comes_after_those_it_needs():
    names = [library.name for library in LIBRARIES]
    for position, library in enumerate(LIBRARIES):
        assert set(library.needs) <= set(names[:position])
