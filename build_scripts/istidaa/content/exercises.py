"""An exercise folder, read and checked for completeness."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path

from istidaa.content.variants import Variant, parse_variants
from istidaa.errors import CourseError
from istidaa.paths import EXERCISES

HINT, EXPLANATION, STAGE = "تلميح", "شرح الحل", "مرحلة:"
MESSAGE = "# message: "


@dataclass(frozen=True)
class Stage:
    """A part of a long task. Its title is the name of a skill in the check."""

    title: str
    task: str
    hints: list[str]


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    task: str
    hints: list[str]
    explanation: str
    starter: str
    solution: str
    check: str
    mistakes: list[Variant]
    alternatives: list[Variant] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        staged = [text for one in self.stages for text in (one.title, one.task, *one.hints)]
        return [self.title, self.task, *self.hints, *staged, self.explanation]

    @property
    def revision(self) -> str:
        return fingerprint(self.starter + self.check)


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise CourseError(f"{path} is missing. Add it.") from None
    except UnicodeDecodeError:
        raise CourseError(f"{path} is not UTF-8. Save it as UTF-8.") from None


def exercise_ids() -> list[str]:
    tasks = EXERCISES.glob("*/*/task.md")
    return sorted(task.parent.relative_to(EXERCISES).as_posix() for task in tasks)


def load_exercise(exercise_id: str) -> Exercise:
    folder = EXERCISES / exercise_id
    if not folder.is_dir():
        raise CourseError(f"there is no {folder}. Start it with `istidaa new {exercise_id}`.")
    title, task, hints, explanation, stages = _read_task(folder / "task.md")
    starter, solution, check = (
        read_text(folder / f"{name}.py") for name in ("starter", "solution", "check")
    )
    edits = folder / "mistakes.toml"
    written = read_text(edits) if edits.exists() else ""
    mistakes, others = parse_variants(written, solution, edits)
    mistakes += [_read_mistake(file) for file in sorted(folder.glob("mistakes/*.py"))]
    if not mistakes:
        raise CourseError(f"{edits} has no [[mistake]]. Add a plausible wrong answer.")
    return Exercise(
        exercise_id,
        title,
        task,
        hints,
        explanation,
        starter,
        solution,
        check,
        mistakes,
        others,
        stages,
    )


def _read_task(path: Path) -> tuple[str, str, list[str], str, list[Stage]]:
    opening, *rest = re.split(r"^## +(.+?) *$", read_text(path), flags=re.MULTILINE)
    heading, _, task = opening.strip().partition("\n")
    if not heading.startswith("# ") or not task.strip():
        raise CourseError(f"{path} must open with `# title`, then the task.")
    sections = [(name, body.strip()) for name, body in zip(rest[::2], rest[1::2], strict=True)]
    hints: list[str] = []
    stages: list[Stage] = []
    for name, body in sections:
        if name.startswith(STAGE):
            stages.append(Stage(name.removeprefix(STAGE).strip(), body, []))
        elif name == HINT:
            (stages[-1].hints if stages else hints).append(body)
        elif name != EXPLANATION:
            raise CourseError(
                f"{path}: rename `## {name}` to `## {HINT}`, `## {EXPLANATION}` or `## {STAGE} …`."
            )
        if not body:
            raise CourseError(f"{path}: `## {name}` is empty. Write it or remove it.")
    if any(len(group) < 2 for group in [stage.hints for stage in stages] or [hints]):
        where = " after each stage" if stages else ""
        raise CourseError(f"{path} needs at least two `## {HINT}` sections{where}.")
    return heading[2:].strip(), task.strip(), hints, dict(sections).get(EXPLANATION, ""), stages


def _read_mistake(path: Path) -> Variant:
    """A mistake written out whole, in a `mistakes/` folder."""
    first, _, code = read_text(path).partition("\n")
    message = first.removeprefix(MESSAGE).strip()
    if not first.startswith(MESSAGE) or not message:
        raise CourseError(f"{path} must open with `{MESSAGE}` and the Arabic words it must earn.")
    return Variant(path.stem, code, message)
