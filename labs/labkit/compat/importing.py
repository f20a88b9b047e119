"""The import hook."""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class Finder:
    def find_spec(self, name, path=None, target=None):
        return ModuleSpec(name, self) if name == "rpds" else None

    def create_module(self, spec):
        return None

    def exec_module(self, module: ModuleType) -> None:
        from labkit.compat import rpds

        sys.modules["rpds"] = rpds


def install() -> None:
    sys.meta_path.insert(0, Finder())
