import sys

import pytest


@pytest.fixture(autouse=True)
def keep_main_module(monkeypatch):
    """Each run replaces __main__, which belongs to pytest here."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
