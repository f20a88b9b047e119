"""A quiz block: a question, then options that each carry an explanation."""

import re
import textwrap
from dataclasses import dataclass, replace

from istidaa.content.exercises import fingerprint
from istidaa.errors import CourseError

# The word after a quiz's id. With none, the reader chooses one option.
KINDS = ("prints", "several", "line", "order")
_CHOICE = r"^- \[([ xX])\] +(.+)$"
_STEP = r"^(\d+)\. +(.+)$"


@dataclass(frozen=True)
class Option:
    text: str
    correct: bool
    why: str


@dataclass(frozen=True)
class Quiz:
    id: str
    question: str
    # In an `order` quiz, the steps in their right order.
    options: list[Option]
    # The code whose output the right option states, in a "what does this print" question.
    program: str | None
    kind: str = "one"

    @property
    def title(self) -> str:
        return self.question.partition("\n")[0]

    @property
    def answer(self) -> str:
        return next(option.text for option in self.options if option.correct)

    @property
    def revision(self) -> str:
        return fingerprint(repr([self.question, [option.text for option in self.options]]))


def parse_quiz(quiz_id: str, body: str, prints: bool = False, kind: str = "one") -> Quiz:
    kind = "prints" if prints else kind
    question, *rest = re.split(_STEP if kind == "order" else _CHOICE, body, flags=re.MULTILINE)
    options = [
        Option(text.strip(), mark != " ", textwrap.dedent(why).strip())
        for mark, text, why in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    ]
    _refuse_unfit(question, options, kind)
    code = re.search(r"^~~~python\n(.*?)^~~~", question, flags=re.MULTILINE | re.DOTALL)
    if kind in ("prints", "line") and not code:
        raise CourseError(f"a `{kind}` quiz needs its code between `~~~python` and `~~~`.")
    if kind == "line" and code:
        options = [_with_line(option, code[1].splitlines()) for option in options]
    program = code[1] if kind == "prints" and code else None
    return Quiz(quiz_id, question.strip(), options, program, kind)


def _refuse_unfit(question: str, options: list[Option], kind: str) -> None:
    right = sum(option.correct for option in options)
    if kind == "order" and (not question.strip() or len(options) < 3):
        raise CourseError("an `order` quiz needs a question, then three or more `1. step` lines.")
    if not question.strip() or len(options) < 2:
        raise CourseError("a quiz needs a question, then two or more `- [ ] option` lines.")
    if kind == "several" and not right:
        raise CourseError("mark every right option with `- [x]`.")
    if kind not in ("several", "order") and right != 1:
        raise CourseError("mark exactly one option with `- [x]`, or write ```quiz ID several.")
    for option in options:
        if not option.why:
            raise CourseError(f"explain the option «{option.text}» on an indented line under it.")


def _with_line(option: Option, lines: list[str]) -> Option:
    """An option names a line by its number, and is shown as that line."""
    number = int(option.text) if option.text.isdecimal() else 0
    if not 1 <= number <= len(lines) or not lines[number - 1].strip():
        raise CourseError(f"«{option.text}» is not the number of a line of the quiz's code.")
    return replace(option, text=f"السطر {number}: `{lines[number - 1].strip()}`")
