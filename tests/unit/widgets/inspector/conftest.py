import pytest

from labkit.inspector.session import act, disconnect


@pytest.fixture
def inspect():
    """Presses one of the inspector's buttons."""

    def press(code, revision="2026-07-28", patience=10, **action):
        return act("test", code, revision, action or {"do": "connect"}, patience)

    yield press
    disconnect("test")
