import pytest
from tests.mock_model import MockModel


@pytest.fixture
def mock():
    with MockModel() as server:
        yield server
