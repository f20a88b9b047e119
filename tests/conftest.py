import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"
# These take longest, so they start first and the short files fill the gaps at the end.
SLOWEST_FIRST = ("course/test_content", "browser/site/test_firefox", "course/", "browser/")

# uv installs no byte code, and where Python may write none, every process compiles the SDKs anew.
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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site: the one that ISTIDAA_SITE names, or a fresh build."""
    if folder := os.environ.get("ISTIDAA_SITE"):
        assert Path(folder, "index.html").exists(), f"There is no build in {folder}."
        return Path(folder).resolve()
    from istidaa.build import build_site

    out = tmp_path_factory.mktemp("site")
    build_site(out)
    return out
