"""The import hook: it supplies absent modules, and patches a library once it has been imported."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any

from labkit.compat import catalog
from labkit.compat.stand_ins import StandInModule, absent


def install() -> None:
    sys.meta_path.insert(0, Finder())
    for name in catalog.PATCHES.keys() & sys.modules.keys():
        patch(sys.modules[name])


def patch(module: ModuleType) -> None:
    file, function = catalog.PATCHES[module.__name__].split(":")
    getattr(import_module(f"labkit.compat.{file}"), function)(module)
    forget_stand_ins()


def forget_stand_ins() -> None:
    """Keep one library's stand-in from looking, to the next, like an installed package."""
    for name in _stand_ins_in_use:
        sys.modules.pop(name, None)
    _stand_ins_in_use.clear()


_stand_ins_in_use: list[str] = []


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in catalog.REPLACEMENTS:
            return ModuleSpec(name, ReplacingLoader())  # type: ignore[arg-type]
        if name in catalog.PATCHES or name in catalog.BUILT_ON_USE:
            return self._patched_spec(name, path)
        importer = _importer(sys._getframe(1))
        if _needs_stand_in(name, importer):
            return ModuleSpec(name, StandInLoader(), is_package=True)  # type: ignore[arg-type]
        # importlib.util.find_spec only asks, and expects None.
        if importer != "importlib.util":
            if name in catalog.PROVIDERS:
                message = f"{absent(name)} {catalog.USE_SIMULATED_MODEL}"
                raise ModuleNotFoundError(message, name=name)
            if name in catalog.HTTP_CLIENTS:
                raise ModuleNotFoundError(f"{absent(name)} {catalog.NO_NETWORK}", name=name)
        return None

    def _patched_spec(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        for finder in sys.meta_path:
            if finder is not self and (spec := finder.find_spec(name, path)):
                spec.loader = PatchingLoader(spec.loader)  # type: ignore[assignment]
                return spec
        return None


def _importer(frame: FrameType | None) -> str:
    """The name of the module whose import statement is running."""
    machinery = ("importlib", "importlib._bootstrap", "_frozen_importlib")
    while frame and frame.f_globals.get("__name__") in machinery:
        frame = frame.f_back
    return str(frame.f_globals.get("__name__")) if frame else ""


def _needs_stand_in(name: str, importer: str) -> bool:
    if importer in catalog.CREWAI_TOOL_INDEXES and name.startswith("crewai_tools."):
        return name != "crewai_tools.tools" and not name.startswith(catalog.WORKING_CREWAI_TOOLS)
    parent = sys.modules.get(name.rpartition(".")[0])
    library = importer.partition(".")[0]
    return isinstance(parent, StandInModule) or name in catalog.STAND_INS.get(library, ())


class StandInLoader:
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return StandInModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        _stand_ins_in_use.append(module.__name__)


class ReplacingLoader:
    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = catalog.REPLACEMENTS[module.__name__]
        sys.modules[module.__name__] = import_module(f"labkit.compat.{file}")


class PatchingLoader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        deferred = module.__name__ in catalog.BUILT_ON_USE
        with _building_models_on_use() if deferred else nullcontext():
            self._loader.exec_module(module)
        if module.__name__ in catalog.PATCHES:
            patch(module)


@contextmanager
def _building_models_on_use() -> Iterator[None]:
    from pydantic._internal._config import config_defaults

    before = config_defaults["defer_build"]
    config_defaults["defer_build"] = True
    try:
        yield
    finally:
        config_defaults["defer_build"] = before
