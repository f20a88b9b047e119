"""Reads the modules out of the navigation in mkdocs.yml, in any form that MkDocs accepts."""

import re
from collections.abc import Iterator

import yaml

from istidaa.content.exercises import read_text
from istidaa.errors import CourseError
from istidaa.paths import ROOT

_NUMBER = re.compile(r"^\d+\s*[.)-]\s*")


def module_sections() -> Iterator[tuple[str, list[str]]]:
    """The title and files of each section that opens with a folder's index.md."""
    file = ROOT / "mkdocs.yml"
    try:
        config = yaml.load(read_text(file), Loader=yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise CourseError(f"{file} is not valid YAML: {error}") from None
    if not isinstance(config, dict) or not isinstance(config.get("nav"), list):
        raise CourseError(f"{file} needs a `nav` list, which gives the order of the lessons.")
    return _sections(config["nav"])


def _sections(entry: object, label: str = "") -> Iterator[tuple[str, list[str]]]:
    if isinstance(entry, dict):
        for name, inside in entry.items():
            yield from _sections(inside, name)
    elif isinstance(entry, list):
        opening = entry[0] if entry else None
        if isinstance(opening, dict):
            opening = next(iter(opening.values()), None)
        if label and isinstance(opening, str) and opening.endswith("/index.md"):
            yield _NUMBER.sub("", label), list(_files(entry))
        else:
            for inside in entry:
                yield from _sections(inside)


def _files(entry: object) -> Iterator[str]:
    if isinstance(entry, str):
        yield entry
    elif isinstance(entry, dict | list):
        for inside in entry.values() if isinstance(entry, dict) else entry:
            yield from _files(inside)
