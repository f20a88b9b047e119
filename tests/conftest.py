import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

REPOSITORY = Path(__file__).parents[1]
SHARED_DATA = REPOSITORY.parent / "shared" / "data"
# These take longest, so they start first and the short files fill the gaps at the end.
SLOWEST_FIRST = ("course/test_content", "browser/site/test_firefox", "course/", "browser/")

# uv installs no byte code, and where Python may write none, every process compiles the SDKs anew.
sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(REPOSITORY / ".cache" / "bytecode")
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(items):
    def place(item):
        name = item.nodeid.removeprefix("tests/")
        return [not name.startswith(start) for start in SLOWEST_FIRST]

    items.sort(key=place)


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the outside test data is not in ../shared/data")
    return SHARED_DATA
