"""An exercise's mistakes and other correct answers, written as edits of its solution."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from istidaa.errors import CourseError

KEYS = {"mistake": ("name", "message"), "alternative": ("name",)}


@dataclass(frozen=True)
class Variant:
    name: str
    code: str
    # The words that a mistake must earn. An alternative has none: it must pass.
    message: str = ""
    # Why its edits do not fit the solution. This fails the gate, and leaves the build alone.
    misfit: str = ""


def parse_variants(text: str, solution: str, path: Path) -> tuple[list[Variant], list[Variant]]:
    """The mistakes and the alternatives in the text of a mistakes.toml."""
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{path} is not valid TOML: {error}") from None
    for kind, entries in tables.items():
        if kind not in KEYS or not _is_tables(entries):
            raise CourseError(f"{path}: write `{kind}` under [[mistake]] or [[alternative]].")
    mistakes, alternatives = (
        [_variant(kind, entry, solution, path) for entry in tables.get(kind, [])] for kind in KEYS
    )
    names = [variant.name for variant in mistakes + alternatives]
    for name in names:
        if names.count(name) > 1:
            raise CourseError(f"{path}: two entries are named `{name}`. Rename one.")
    return mistakes, alternatives


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(entry, dict) for entry in value)


def _variant(kind: str, entry: dict[str, Any], solution: str, path: Path) -> Variant:
    place = f"{path}: [[{kind}]] `{entry.get('name', '')}`"
    for key in KEYS[kind]:
        if not isinstance(entry.get(key), str) or not entry[key].strip():
            raise CourseError(f"{place} needs a `{key}`.")
    rest = {key: value for key, value in entry.items() if key not in KEYS[kind]}
    edits = rest["edit"] if set(rest) == {"edit"} else [rest]
    if not edits or not _is_tables(edits) or not all(map(_is_edit, edits)):
        raise CourseError(
            f"{place} needs the texts `old` and `new` and no other key, "
            f"or several such pairs, each under [[{kind}.edit]]."
        )
    code, misfit = _edited(solution, edits)
    return Variant(entry["name"], code, entry.get("message", "").strip(), misfit)


def _is_edit(edit: dict[str, Any]) -> bool:
    return set(edit) == {"old", "new"} and all(isinstance(text, str) for text in edit.values())


def _edited(solution: str, edits: list[dict[str, str]]) -> tuple[str, str]:
    """The edited code, and why it could not be made, if so."""
    code = solution
    for edit in edits:
        old = edit["old"]
        if old not in code:
            return "", f"solution.py does not hold this `old` text. Copy it from there:\n{old}"
        if code.find(old) != code.rfind(old):
            return "", f"solution.py holds this `old` text more than once. Lengthen it:\n{old}"
        code = code.replace(old, edit["new"])
    return code, "its edits change nothing in solution.py." if code == solution else ""
