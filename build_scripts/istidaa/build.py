"""Builds the site, step by step."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from istidaa.content.course import pages
from istidaa.errors import CourseError
from istidaa.licences import write_licences
from istidaa.node import install_packages
from istidaa.runtime import build_runtime
from istidaa.steps.outline import write_outline
from istidaa.steps.pages import build_pages
from istidaa.steps.scripts import bundle_scripts


def build_site(out: Path, *, draft: bool = False) -> None:
    """Build into `out`. A failed build leaves what was there."""
    out = out.resolve()
    _refuse_foreign_folder(out)
    pages(draft=draft)  # An author's mistake should fail before anything slow starts.
    install_packages()
    steps: dict[str, Callable[[Path], None]] = {
        "pages": lambda site: build_pages(site, draft),
        "outline": write_outline,
        "scripts": bundle_scripts,
        "Python runtime": build_runtime,
        "licences": write_licences,
    }
    with TemporaryDirectory() as folder:
        site = Path(folder) / "site"
        for name, step in steps.items():
            started = time.perf_counter()
            step(site)
            print(f"Built the {name} in {time.perf_counter() - started:.1f} s", flush=True)
        out.mkdir(parents=True, exist_ok=True)
        for old in _visible_entries(out):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        shutil.copytree(site, out, dirs_exist_ok=True)


def _visible_entries(folder: Path) -> list[Path]:
    """Hidden entries, such as the .git of a publishing branch, belong to the host."""
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _refuse_foreign_folder(out: Path) -> None:
    if out.is_file():
        raise CourseError(f"{out} is a file. Give --out a folder.")
    if out.exists() and _visible_entries(out) and not (out / "assets/outline.json").exists():
        raise CourseError(
            f"{out} holds other files, and a build would delete them. Give --out an empty folder."
        )
