"""Folders that are made once for each content of their inputs."""

import hashlib
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from istidaa.paths import CACHE

FOLDER = CACHE / "runtime"
KEEP_SECONDS = 7 * 24 * 3600

# Each file's path in the browser, below /lib, and where it is on disk.
Files = dict[str, Path]


def digest(*parts: str | bytes | Path) -> str:
    """A short hash. A path stands for its file's content."""
    whole = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        whole.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return whole.hexdigest()[:16]


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. Builds that run at once wait for each other's work."""
    folder = FOLDER / f"{kind}-{key}"
    if not folder.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        with FileLock(FOLDER / f"{kind}.lock"):
            if not folder.exists():
                draft = FOLDER / f"{kind}.draft"
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    folder.touch()
    return folder


def forget_unused() -> None:
    for folder in FOLDER.glob("*-*"):
        if time.time() - folder.stat().st_mtime > KEEP_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def files_in(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def write_hashed(folder: Path, stem: str, suffix: str, data: bytes) -> str:
    """Write a file whose name changes with its content, and return that name."""
    name = f"{stem}.{digest(data)[:10]}{suffix}"
    write(folder / name, data)
    return name
