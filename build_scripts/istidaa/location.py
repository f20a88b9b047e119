"""Finds the course that a command works on."""

import os
from pathlib import Path

from istidaa.errors import CourseError

# What --course sets, so that child processes agree.
VARIABLE = "ISTIDAA_COURSE"

_PACKAGE = Path(__file__).resolve().parent
INSTALLED = (_PACKAGE / "course").is_dir()
# The course that came with this code: inside a wheel, or around it in a checkout.
PACKAGED = _PACKAGE / "course" if INSTALLED else _PACKAGE.parents[1]

LIBRARIES = ("labs/toolcall", "labs/labworld", "labs/labkit")
# Everything that a build reads.
PARTS = (
    "mkdocs.yml",
    "docs",
    "labs/exercises",
    *LIBRARIES,
    "labs/web",
    "labs/take_home",
    "labs/appointments",
    "overrides",
    "requirements",
    "package.json",
    "package-lock.json",
    "LICENSE",
)


def own_course() -> Path | None:
    """The course that was named, or the one around the current folder."""
    if named := os.environ.get(VARIABLE):
        folder = Path(named).expanduser().resolve()
        if not _is_course(folder):
            raise CourseError(
                f"{folder} is not a course. Name the folder that holds mkdocs.yml and labs/,"
                " or write one with `istidaa init DIR`."
            )
    elif found := [each for each in (Path.cwd(), *Path.cwd().parents) if _is_course(each)]:
        folder = found[0]
    else:
        return None
    if INSTALLED and folder == PACKAGED:
        return None
    if missing := [part for part in PARTS if not (folder / part).exists()]:
        raise CourseError(
            f"The course in {folder} lacks {', '.join(missing)}."
            " Write a fresh one with `istidaa init DIR`, and copy from there."
        )
    return folder


def _is_course(folder: Path) -> bool:
    """Two signs of three, so that a course that lost a part is reported and not passed over."""
    signs = ("mkdocs.yml", "labs/exercises", "labs/labkit")
    return sum((folder / sign).exists() for sign in signs) >= 2
