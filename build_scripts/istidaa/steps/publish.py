"""Moves a finished build into the host's folder, and leaves the host's own files there."""

import filecmp
import shutil
from contextlib import suppress
from pathlib import Path

from istidaa.errors import CourseError
from istidaa.paths import ROOT
from istidaa.steps.offline import WORKER, describe, listed_files

OUTLINE = "assets/outline.json"
NAMES_SHOWN = 8


def refuse_unfit_folder(out: Path) -> None:
    if out.is_file():
        raise CourseError(f"{out} is a file. Give --out a folder.")
    if any(out.is_relative_to(ROOT / sources) for sources in ("docs", "labs", "overrides")):
        raise CourseError(f"{out} is among the course's sources. Give --out another folder.")
    if not (out / OUTLINE).exists() and _files_in(out) - {"CNAME"}:
        raise CourseError(
            f"{out} holds other files, and a build could replace them. Give --out an empty folder."
        )


def publish(site: Path, out: Path) -> None:
    """Deletes only what the last build wrote, and nobody has changed since."""
    earlier, present, built = listed_files(out), _files_in(out), _files_in(site)
    untouched = {name for name in present if earlier.get(name) == describe(out / name)[0]}
    # The worker does not list the 404 page, but ours is the one that looks for the outline.
    if "404.html" in present and OUTLINE.encode() in (out / "404.html").read_bytes():
        untouched.add("404.html")
    for name in untouched - built:
        _remove(out, name)
    changed = [
        name
        for name in built
        if name not in present or not filecmp.cmp(site / name, out / name, shallow=False)
    ]
    # The worker goes last, since it announces the release.
    for name in sorted(changed, key=lambda name: name == WORKER):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    _report("Kept, though they are not the course's", present - untouched - built)
    edited = present.intersection(changed) - untouched - {WORKER}
    _report("Replaced, though they were edited in place (edit the sources instead)", edited)


def _files_in(folder: Path) -> set[str]:
    """Hidden entries, such as the .git of a publishing branch, belong to the host."""
    visible = folder.glob("[!.]*")
    found = (file for entry in visible for file in (entry, *entry.rglob("*")) if file.is_file())
    return {file.relative_to(folder).as_posix() for file in found}


def _remove(out: Path, name: str) -> None:
    (out / name).unlink()
    with suppress(OSError):  # It stops at the first folder that holds something else.
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


def _report(what: str, names: set[str]) -> None:
    if names:
        more = f" and {len(names) - NAMES_SHOWN} more" if len(names) > NAMES_SHOWN else ""
        print(f"{what}: {', '.join(sorted(names)[:NAMES_SHOWN])}{more}")
