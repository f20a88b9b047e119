import pytest
from tests.home_folder import unzipped

from istidaa.steps.take_home import write_take_home


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "assets").mkdir()
    write_take_home(site)
    return site / "assets" / "research-agent.zip"


@pytest.fixture(scope="session")
def folder(archive, tmp_path_factory):
    return unzipped(archive, tmp_path_factory.mktemp("home") / "مشاريعي الجديدة")
