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
