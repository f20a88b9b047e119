"""A quiz block: a question, then options that each carry an explanation."""

import re
import textwrap
from dataclasses import dataclass

from istidaa.content.exercises import fingerprint
from istidaa.errors import CourseError


@dataclass(frozen=True)
class Option:
    text: str
    correct: bool
    why: str


@dataclass(frozen=True)
class Quiz:
    id: str
    question: str
    options: list[Option]
    # The code whose output the right option states, in a "what does this print" question.
    program: str | None

    @property
    def title(self) -> str:
        return self.question.partition("\n")[0]

    @property
    def answer(self) -> str:
        return next(option.text for option in self.options if option.correct)

    @property
    def revision(self) -> str:
        return fingerprint(repr([self.question, [option.text for option in self.options]]))


def parse_quiz(quiz_id: str, body: str, prints: bool) -> Quiz:
    question, *rest = re.split(r"^- \[([ xX])\] +(.+)$", body, flags=re.MULTILINE)
    options = [
        Option(text.strip(), mark != " ", textwrap.dedent(why).strip())
        for mark, text, why in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    ]
    if not question.strip() or len(options) < 2:
        raise CourseError("a quiz needs a question, then two or more `- [ ] option` lines.")
    if sum(option.correct for option in options) != 1:
        raise CourseError("mark exactly one option with `- [x]`.")
    for option in options:
        if not option.why:
            raise CourseError(f"explain the option «{option.text}» on an indented line under it.")
    code = re.search(r"^~~~python\n(.*?)^~~~", question, flags=re.MULTILINE | re.DOTALL)
    if prints and not code:
        raise CourseError("a `prints` quiz needs its code between `~~~python` and `~~~`.")
    return Quiz(quiz_id, question.strip(), options, code[1] if prints and code else None)
