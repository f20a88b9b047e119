"""The import hook: it supplies absent modules, and patches a library once it has been imported."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import FrameType, ModuleType
from typing import Any

from labkit.compat import catalog
from labkit.compat.stand_ins import StandInModule, absent


def install(patches: dict[str, str], finder: type["PatchFinder"]) -> None:
    sys.meta_path.insert(0, finder(patches))
    for name in patches.keys() & sys.modules.keys():
        _apply(patches[name], sys.modules[name])


def _apply(patch: str, module: ModuleType) -> None:
    file, function = patch.split(":")
    getattr(_library_file(file), function)(module)
    forget_stand_ins()


def _library_file(name: str) -> ModuleType:
    return import_module(f"labkit.compat.libraries.{name}")


def forget_stand_ins() -> None:
    """Keep one library's stand-in from looking, to the next, like an installed package."""
    for name in _stand_ins_in_use:
        sys.modules.pop(name, None)
    _stand_ins_in_use.clear()


_stand_ins_in_use: list[str] = []


class PatchFinder:
    def __init__(self, patches: dict[str, str]) -> None:
        self.patches = patches

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return self.patched_spec(name, path) if name in self.patches else None

    def patched_spec(
        self, name: str, path: Sequence[str] | None, *, built_on_use: bool = False
    ) -> ModuleSpec | None:
        for finder in sys.meta_path:
            if finder is not self and (spec := finder.find_spec(name, path)):
                loader: Any = PatchingLoader(spec.loader, self.patches.get(name), built_on_use)
                spec.loader = loader
                return spec
        return None


class BrowserFinder(PatchFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in catalog.REPLACEMENTS:
            return ModuleSpec(name, ReplacingLoader())  # type: ignore[arg-type]
        importer = _importer(sys._getframe(1))
        if _needs_stand_in(name, importer):
            return ModuleSpec(name, StandInLoader(), is_package=True)  # type: ignore[arg-type]
        if name in self.patches or name in catalog.BUILT_ON_USE:
            return self.patched_spec(name, path, built_on_use=name in catalog.BUILT_ON_USE)
        if f"{name}.".startswith(catalog.LAZY_PACKAGES):
            spec = PathFinder.find_spec(name, path)
            if spec and (spec.submodule_search_locations or name in catalog.LAZY_MODULES):
                spec.loader = LazyLoader(name, str(spec.origin))
            return spec
        # importlib.util.find_spec only asks, and expects None.
        if importer != "importlib.util":
            if name in catalog.PROVIDERS:
                message = f"{absent(name)} {catalog.USE_SIMULATED_MODEL}"
                raise ModuleNotFoundError(message, name=name)
            if name in catalog.HTTP_CLIENTS:
                raise ModuleNotFoundError(f"{absent(name)} {catalog.NO_NETWORK}", name=name)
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
        sys.modules[module.__name__] = _library_file(file)


class LazyLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        from labkit.compat.lazy_imports import execute_lazily

        code: Any = self.get_code(module.__name__)
        execute_lazily(code, module)


class PatchingLoader:
    def __init__(self, loader: Any, patch: str | None, built_on_use: bool) -> None:
        self._loader, self._patch, self._built_on_use = loader, patch, built_on_use

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        with _building_models_on_use() if self._built_on_use else nullcontext():
            self._loader.exec_module(module)
        if self._patch:
            _apply(self._patch, module)


@contextmanager
def _building_models_on_use() -> Iterator[None]:
    from pydantic._internal._config import config_defaults

    before = config_defaults["defer_build"]
    config_defaults["defer_build"] = True
    try:
        yield
    finally:
        config_defaults["defer_build"] = before
