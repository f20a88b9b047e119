"""`istidaa init`: writes a copy of the packaged course for a teacher to edit."""

import shutil
from pathlib import Path

from istidaa.errors import CourseError
from istidaa.location import INSTALLED, LIBRARIES, PACKAGED, PARTS

_EXTRAS = ("LICENSE-lessons", "tsconfig.json", "docs/dev/writing-a-lesson.md")
# No build reads these, so an edit to one would change nothing.
_UNUSED = shutil.ignore_patterns(
    ".*", "__pycache__", "dev", "*.in", "dev.txt", "site.txt", "training.txt"
)
_GIT_IGNORE = "/site/\n/*.zip\n/.venv*/\n__pycache__/\n"


def copy_course(folder: Path) -> None:
    if folder.is_file():
        raise CourseError(f"{folder} is a file. Name a new folder.")
    if taken := [part for part in (*PARTS, *_EXTRAS) if (folder / part).exists()]:
        raise CourseError(f"{folder} already holds {taken[0]}. Name a new folder.")
    for part in (*PARTS, *_EXTRAS):
        source, copy = _source(part), folder / part
        copy.parent.mkdir(parents=True, exist_ok=True)
        # The content alone, since an installed file may be read-only.
        if source.is_dir():
            shutil.copytree(source, copy, ignore=_UNUSED, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(source, copy)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text(_GIT_IGNORE)


def _source(part: str) -> Path:
    if INSTALLED and part in LIBRARIES:
        return PACKAGED.parents[1] / Path(part).name
    return PACKAGED / part
