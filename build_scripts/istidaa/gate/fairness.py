"""Whether the quizzes can be passed by the look of their options."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from istidaa.content.quizzes import Quiz

# Each picks the options that a reader who knows nothing would choose among.
GUESSES: dict[str, Callable[[list[int]], list[int]]] = {
    "longest": lambda sizes: [place for place, size in enumerate(sizes) if size == max(sizes)],
    "shortest": lambda sizes: [place for place, size in enumerate(sizes) if size == min(sizes)],
    "first": lambda sizes: [0],
    "last": lambda sizes: [len(sizes) - 1],
}


@dataclass(frozen=True)
class Guessing:
    """How many one-answer questions each guess gets right, beside a random choice."""

    questions: int
    right: dict[str, float]
    chance: float
    deviation: float

    @property
    def winning(self) -> list[str]:
        return [name for name, got in self.right.items() if got > self.chance + 2 * self.deviation]


def guessing(quizzes: Sequence[Quiz]) -> Guessing:
    single = [quiz.options for quiz in quizzes if quiz.kind not in ("several", "order")]
    right = dict.fromkeys(GUESSES, 0.0)
    for options in single:
        for name, guess in GUESSES.items():
            picked = guess([len(option.text) for option in options])
            right[name] += sum(options[place].correct for place in picked) / len(picked)
    odds = [1 / len(options) for options in single]
    return Guessing(len(single), right, sum(odds), math.sqrt(sum(p * (1 - p) for p in odds)))


def quiz_report(quizzes: Sequence[Quiz]) -> str:
    found = guessing(quizzes)
    kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(q.kind for q in quizzes).items())
    guesses = ", ".join(f"the {name} in {got:.0f}" for name, got in found.right.items())
    warning = "".join(f" Choosing the {name} option beats chance." for name in found.winning)
    return (
        f"Quizzes: {kinds}. Of {found.questions} with one answer, the right option is {guesses};"
        f" chance is {found.chance:.0f}.{warning}"
    )
