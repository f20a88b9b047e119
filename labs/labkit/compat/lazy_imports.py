"""Imports an SDK's generated types and resources one by one, as they are named.

The modules that list them import thousands of files, of which a request needs a few.
"""

import builtins
from importlib import import_module
from importlib.util import find_spec
from types import CodeType, ModuleType
from typing import Any, NamedTuple


class _Later(NamedTuple):
    module: str
    name: str


class _Unread:
    def __init__(self, module: str) -> None:
        self.__module = module

    def __getattr__(self, name: str) -> _Later:
        return _Later(self.__module, name)


def _deferring(name: str, scope: Any, local: Any, names: Any, level: int) -> object:
    if name and level == 1:
        return _Unread(f".{name}")
    return __import__(name, scope, local, names, level)


def execute_lazily(code: CodeType, module: ModuleType) -> None:
    """Run a module that uses no name of `from .sibling import Name` while it loads."""
    scope, package = vars(module), module.__package__
    later: dict[str, _Later] = {}

    def load(name: str) -> Any:
        home = later[name]
        scope[name] = getattr(import_module(home.module, package), home.name)
        return scope[name]

    def find(name: str) -> Any:
        if name in later:
            return load(name)
        if name == "__all__":
            return [each for each in dir(module) if not each.startswith("_")]
        # Importing them all would have made each submodule an attribute.
        if "__path__" in scope and name.isidentifier() and find_spec(f".{name}", package):
            return import_module(f".{name}", package)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    class Builtins(dict[str, Any]):
        """Where the module's own functions look for a name that it does not hold."""

        __missing__ = staticmethod(load)

    scope["__builtins__"] = fallback = Builtins(vars(builtins), __import__=_deferring)
    exec(code, scope)
    fallback["__import__"] = __import__
    later.update({name: home for name, home in scope.items() if isinstance(home, _Later)})
    for name in later:
        del scope[name]
    scope.update(__getattr__=find, __dir__=lambda: sorted({*scope, *later}))
