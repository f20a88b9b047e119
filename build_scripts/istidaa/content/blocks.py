"""Splits a page's Markdown into prose and the course's own blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from istidaa.content.exercises import Exercise, fingerprint, load_exercise
from istidaa.content.figures import Flow, Sequence, parse_cycle, parse_flow, parse_sequence
from istidaa.content.quizzes import KINDS, Quiz, parse_quiz
from istidaa.errors import CourseError
from istidaa.paths import WEB

GENERATED = ("demo", "glossary", "path", "routes", "licenses", "print")
_FENCE = re.compile(r"(`{3,}|~{3,})\s*(.*)")
_ID = re.compile(r"[a-z0-9][a-z0-9_/-]*")


@dataclass(frozen=True)
class Sample:
    id: str
    code: str
    raises: str | None = None
    output: str | None = None

    @property
    def revision(self) -> str:
        return fingerprint(self.code)


@dataclass(frozen=True)
class Listing:
    """Code that is shown and not run."""

    language: str
    code: str
    markdown: str


@dataclass(frozen=True)
class Widget:
    name: str
    id: str
    options: dict[str, str]


@dataclass(frozen=True)
class Generated:
    name: str


Block = str | Sample | Listing | Exercise | Quiz | Widget | Flow | Sequence | Generated


def parse_blocks(text: str, source: str) -> list[Block]:
    """A plain string in the result is one line of prose. `source` names the page in errors."""
    blocks: list[Block] = []
    lines = enumerate(text.splitlines(), start=1)
    for number, line in lines:
        try:
            if fence := _FENCE.match(line):
                body = _until_closed(lines, fence[1])
                if fence[2].strip() == "output":
                    _attach_output(blocks, body)
                else:
                    blocks.append(_fenced(fence[2], body, f"{line}\n{body}{fence[1]}"))
            elif line.startswith(":::"):
                blocks.append(_directive(line.removeprefix(":::").split()))
            elif re.match(r"\s+(:::|`{3,}(python run|quiz|flow|cycle|sequence))", line):
                raise CourseError("remove the indentation: this block must start its line.")
            else:
                blocks.append(line)
        except CourseError as error:
            raise CourseError(f"{source}:{number}: {error}") from None
    return blocks


def _until_closed(lines: Iterator[tuple[int, str]], fence: str) -> str:
    body: list[str] = []
    for _, line in lines:
        if line.rstrip() == fence:
            return "".join(body)
        if line.startswith(fence):
            break
        body.append(line + "\n")
    raise CourseError(f"this block is never closed. End it with {fence}.")


def _attach_output(blocks: list[Block], output: str) -> None:
    while blocks and blocks[-1] == "":
        blocks.pop()
    if not blocks or not isinstance(sample := blocks[-1], Sample):
        raise CourseError("put an `output` block straight after its sample, or call it `text`.")
    blocks[-1] = replace(sample, output=output)


def _fenced(info: str, body: str, markdown: str) -> Block:
    match info.split():
        case ["python", "run", lab_id]:
            return Sample(_checked_id(lab_id), body)
        case ["python", "run", lab_id, option] if option.startswith("raises="):
            return Sample(_checked_id(lab_id), body, option.removeprefix("raises="))
        case ["python", "run", *_]:
            raise CourseError("write ```python run ID, or ```python run ID raises=ErrorName.")
        case ["quiz", lab_id]:
            return parse_quiz(_checked_id(lab_id), body)
        case ["quiz", lab_id, kind] if kind in KINDS:
            return parse_quiz(_checked_id(lab_id), body, kind=kind)
        case ["quiz", *_]:
            raise CourseError(f"write ```quiz ID, alone or with one of: {', '.join(KINDS)}.")
        case ["cycle", *caption]:
            return parse_cycle(" ".join(caption), body)
        case ["flow", *caption]:
            return parse_flow(" ".join(caption), body)
        case ["sequence", *caption]:
            return parse_sequence(" ".join(caption), body)
        case ["python", word, *_] if "=" not in word:
            raise CourseError(f"`{word}` is unknown after ```python. Did you mean `run`?")
        case words:
            return Listing(words[0] if words else "text", body, markdown)


def _directive(words: list[str]) -> Block:
    match words:
        case ["exercise", exercise_id]:
            return load_exercise(_checked_id(exercise_id))
        case ["widget", name, *pairs]:
            return _widget(name, pairs)
        case [name] if name in GENERATED:
            return Generated(name)
        case _:
            raise CourseError("write `::: exercise MODULE/NAME` or `::: widget NAME id=ID`.")


def _widget(name: str, pairs: list[str]) -> Widget:
    known = sorted(entry.parent.name for entry in WEB.glob("widgets/*/index.ts"))
    if name not in known:
        raise CourseError(f"there is no widget `{name}`. Use one of: {', '.join(known)}.")
    if not all(re.fullmatch(r"[a-z-]+=\S+", pair) for pair in pairs):
        raise CourseError("write a widget's options as key=value, with no spaces.")
    options = dict(pair.split("=", 1) for pair in pairs)
    if "id" not in options:
        raise CourseError("give the widget an id=ID. Progress is stored under it.")
    return Widget(name, _checked_id(options.pop("id")), options)


def _checked_id(lab_id: str) -> str:
    if not _ID.fullmatch(lab_id):
        raise CourseError(f"rename `{lab_id}`: an id is lowercase letters, digits, -, _ and /.")
    return lab_id
