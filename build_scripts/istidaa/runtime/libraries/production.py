"""What an application needs around its agent. tzdata and hijridate come as source."""

from istidaa.runtime.libraries.library import Library

_WEB = """
import httpx, httpx2, starlette.applications, starlette.responses, starlette.testclient
"""
_WEB_USE = """
import asyncio
app = starlette.applications.Starlette()
starlette.testclient.TestClient(app).get("/")
for library in (httpx, httpx2):
    client = library.AsyncClient(transport=library.ASGITransport(app))
    asyncio.run(client.get("http://probe/"))
"""

_PYTEST_USE = """
from labkit.runner import run
run('''
import pytest
def test_probe(tmp_path):
    assert [1] == [2]
if __name__ == "__main__":
    pytest.main([__file__])
''')
"""

_TRACING = """
import opentelemetry.sdk.trace.export.in_memory_span_exporter
from opentelemetry.sdk.trace import TracerProvider
"""

PRODUCTION = [
    Library(
        "web",
        "Starlette وhttpx",
        triggers=("starlette", "httpx", "httpx2"),
        needs=("patches",),
        setup=_WEB,
        probe=_WEB + _WEB_USE,
        framework=True,
    ),
    Library(
        "pytest",
        "pytest",
        triggers=("pytest",),
        needs=("patches",),
        setup="import pytest",
        probe=_PYTEST_USE,
        framework=True,
    ),
    Library(
        "tracing",
        "OpenTelemetry",
        triggers=("opentelemetry",),
        needs=("patches",),
        setup=_TRACING,
        probe=_TRACING + 'TracerProvider().get_tracer("probe").start_span("probe").end()',
        framework=True,
    ),
    Library(
        "pypdf",
        "pypdf",
        ("pypdf", "labworld.guide"),
        setup="import pypdf",
        probe="import pypdf",
        owns=r"^labworld/(__pycache__/)?guide\.",
        framework=True,
    ),
    Library(
        "evaluate",
        "أدوات القياس",
        triggers=("toolcall.evaluate",),
        needs=("model", "sources"),
        probe="import toolcall.evaluate",
        owns=r"^toolcall/evaluate/|^labkit/casebench/",
    ),
]
