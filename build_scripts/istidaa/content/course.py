"""The course's pages and modules, in the order of the navigation."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml

from istidaa.content.blocks import Block, Sample, Widget, parse_blocks
from istidaa.content.exercises import Exercise, read_text
from istidaa.content.quizzes import Quiz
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


def load_page(path: Path) -> Page:
    text = read_text(path)
    return Page(path, text, parse_blocks(text, path.relative_to(ROOT).as_posix()))


def page_paths() -> list[Path]:
    return sorted(path for path in DOCS.rglob("*.md") if not path.is_relative_to(DOCS / "dev"))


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
    """A module is a section of the navigation that opens with its folder's index.md."""
    config = yaml.load(read_text(ROOT / "mkdocs.yml"), Loader=yaml.BaseLoader)
    by_path = {page.path: page for page in pages(draft=True)}
    found = []
    for entry in config["nav"]:
        ((label, files),) = entry.items()
        if isinstance(files, list) and (index := DOCS / files[0]).name == "index.md":
            lessons = [by_path[DOCS / file] for file in files[1:] if DOCS / file in by_path]
            description = by_path[index].description if index in by_path else ""
            found.append(Module(index.parent.name, label.partition(". ")[2], description, lessons))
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
