"""The course's pages and modules, in the order of the navigation."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from istidaa.content.blocks import Block, Sample, Widget, parse_blocks
from istidaa.content.exercises import Exercise, read_text
from istidaa.content.navigation import module_sections
from istidaa.content.quizzes import Quiz
from istidaa.content.syntax import refuse_broken_code
from istidaa.errors import CourseError
from istidaa.paths import DOCS, ROOT

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Page:
    path: Path
    text: str
    blocks: list[Block]

    @property
    def url(self) -> str:
        return self.path.relative_to(DOCS).with_suffix("").as_posix() + "/"

    @property
    def title(self) -> str:
        lines = self.of_kind(str)
        return next((line[2:].replace("`", "") for line in lines if line.startswith("# ")), "")

    @property
    def description(self) -> str:
        found = re.search(r"^description: *(.+)$", self.text, flags=re.MULTILINE)
        return found[1].strip("\"'") if found else ""

    @property
    def exercises(self) -> list[Exercise]:
        return self.of_kind(Exercise)

    @property
    def quizzes(self) -> list[Quiz]:
        return self.of_kind(Quiz)

    def of_kind(self, kind: type[Kind]) -> list[Kind]:
        return [block for block in self.blocks if isinstance(block, kind)]


@dataclass(frozen=True)
class Module:
    id: str
    title: str
    description: str
    lessons: list[Page]
    # It has no number, and the course can be finished without it.
    optional: bool = False


def load_page(path: Path) -> Page:
    text = read_text(path)
    page = Page(path, text, parse_blocks(text, path.relative_to(ROOT).as_posix()))
    for exercise in page.exercises:
        refuse_broken_code(exercise)
    return page


def page_paths() -> list[Path]:
    """Without hidden files and folders, which editors and macOS leave and MkDocs ignores."""
    found = (path.relative_to(DOCS) for path in DOCS.rglob("*.md"))
    return sorted(
        DOCS / path
        for path in found
        if path.parts[0] != "dev" and not any(part.startswith(".") for part in path.parts)
    )


def pages(*, draft: bool = False) -> list[Page]:
    """Every page. In a draft, a page with a mistake is reported and left out."""
    found = []
    for path in page_paths():
        try:
            found.append(load_page(path))
        except CourseError as error:
            if not draft:
                raise
            print(f"WARNING: {error}", file=sys.stderr)
    _refuse_repeated_ids(found)
    return found


def modules() -> list[Module]:
    by_path = {page.path: page for page in pages(draft=True)}
    found = []
    for title, (opening, *files) in module_sections():
        index = DOCS / opening
        lessons = [by_path[DOCS / file] for file in files if DOCS / file in by_path]
        description = by_path[index].description if index in by_path else ""
        optional = index in by_path and "optional: true" in by_path[index].text.splitlines()
        found.append(Module(Path(opening).parent.as_posix(), title, description, lessons, optional))
    return found


def _refuse_repeated_ids(found: list[Page]) -> None:
    owners: dict[str, Path] = {}
    for page in found:
        for block in page.blocks:
            if not isinstance(block, Sample | Exercise | Quiz | Widget):
                continue
            if block.id in owners:
                raise CourseError(
                    f"{page.path}: the id `{block.id}` is also used in {owners[block.id]}."
                    " Rename the newer one."
                )
            owners[block.id] = page.path
