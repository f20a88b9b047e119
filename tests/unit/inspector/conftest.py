import sys

import pytest

from labkit.inspector.session import act, disconnect


@pytest.fixture
def inspect(monkeypatch):
    """Presses one of the inspector's buttons."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])

    def press(code, revision="2026-07-28", patience=10, **action):
        return act("test", code, revision, action or {"do": "connect"}, patience)

    yield press
    disconnect("test")
