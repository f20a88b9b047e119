"""Removes the files that a run wrote. Only in the browser, where no file is the learner's own."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from importlib import invalidate_caches
from pathlib import Path

_ROOT = Path("/")
_SYSTEM = {_ROOT / name for name in ("lib", "dev", "proc")}


def remember() -> Callable[[], None]:
    if sys.platform != "emscripten":
        return lambda: None
    return partial(_remove_all_but, set(_paths(_ROOT)))


def _paths(folder: Path) -> Iterator[Path]:
    """Each folder comes after what it holds."""
    for path in folder.iterdir():
        if _is_folder(path):
            # Libraries keep their settings in hidden folders, made once as they are imported.
            if path in _SYSTEM or path.name.startswith(".") or path.is_mount():
                continue
            yield from _paths(path)
        yield path


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _remove_all_but(kept: set[Path]) -> None:
    written = [path for path in _paths(_ROOT) if path not in kept]
    for path in written:
        if not _is_folder(path):
            path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()
    if sources := {str(path) for path in written if path.suffix == ".py"}:
        for name, module in list(sys.modules.items()):
            if getattr(module, "__dict__", {}).get("__file__") in sources:
                del sys.modules[name]
        invalidate_caches()
