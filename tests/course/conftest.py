import subprocess
import sys

import pytest

from istidaa.gate.native import NativeHost
from istidaa.runtime import PyodideHost


@pytest.fixture(scope="module")
def browser_python():
    with PyodideHost(time_limit=120) as host:
        yield host


@pytest.fixture(scope="module")
def native_python():
    with NativeHost() as host:
        yield host


@pytest.fixture(scope="module")
def served_python():
    """Its SDKs speak real HTTP to `python -m toolcall.provider`."""
    command = [sys.executable, "-m", "toolcall.provider", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with NativeHost(served=server.stdout.readline().split()[-1]) as host:
                yield host
        finally:
            server.kill()
