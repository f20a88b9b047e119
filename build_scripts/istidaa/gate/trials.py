"""Each piece of code on a page, with what must happen when it runs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from istidaa.content.blocks import Sample
from istidaa.content.course import Page
from istidaa.content.exercises import Exercise
from istidaa.content.variants import Variant
from istidaa.runtime import HostError
from labkit.grading import UNEXPECTED_SHAPE
from labkit.runner import Result


class Host(Protocol):
    def call(self, target: str, /, **arguments: Any) -> Any: ...


@dataclass(frozen=True)
class Trial:
    name: str
    code: str
    check: str | None
    # What is wrong with a result, or None.
    fault: Callable[[Result], str | None]
    is_mistake: bool = False


def run_trial(trial: Trial, host: Host) -> Result:
    if trial.check is None:
        return dict(host.call("labkit.runner:run", code=trial.code))
    return dict(host.call("labkit.grading:grade", code=trial.code, check=trial.check))


def judge(trial: Trial, host: Host) -> tuple[Result, str | None]:
    """The result and its fault. Code that hangs or crashes Python is a fault like any other."""
    try:
        result = run_trial(trial, host)
    except HostError as error:
        return {}, str(error)
    return result, trial.fault(result)


def trials(page: Page) -> list[Trial]:
    found = [
        Trial(f"sample {s.id}", s.code, None, partial(_run_fault, s.raises, s.output))
        for s in page.of_kind(Sample)
    ]
    for quiz in page.quizzes:
        if quiz.program:
            found.append(
                Trial(f"quiz {quiz.id}", quiz.program, None, partial(_key_fault, quiz.answer))
            )
    for exercise in page.exercises:
        found += exercise_trials(exercise)
    return found


def exercise_trials(exercise: Exercise) -> list[Trial]:
    name, check = exercise.id, exercise.check
    return [
        Trial(f"{name}/starter.py", exercise.starter, check, _starter_fault),
        Trial(f"{name}/solution.py", exercise.solution, check, partial(_staged_fault, exercise)),
        Trial(f"{name}/solution.py, run", exercise.solution, None, partial(_run_fault, None, None)),
        *(_variant_trial(exercise, v) for v in exercise.mistakes + exercise.alternatives),
    ]


def _variant_trial(exercise: Exercise, variant: Variant) -> Trial:
    name = f"{exercise.id}, {'mistake' if variant.message else 'alternative'} {variant.name}"
    if variant.misfit:
        return Trial(name, "", None, lambda _: variant.misfit)
    fault = partial(_mistake_fault, variant.message) if variant.message else _solution_fault
    return Trial(name, variant.code, exercise.check, fault, is_mistake=bool(variant.message))


def _run_fault(raises: str | None, output: str | None, result: Result) -> str | None:
    if (result["error"] or {}).get("kind") != raises:
        return f"it should {f'raise {raises}' if raises else 'run'}, but {_summary(result)}"
    if output is not None and result["output"].strip() != output.strip():
        return f"its output block is wrong. It prints:\n{result['output']}"
    return None


def _key_fault(answer: str, result: Result) -> str | None:
    printed = result["error"]["kind"] if result["error"] else " ".join(result["output"].split())
    if answer == f"`{printed}`":
        return None
    return f"the option marked right is {answer}, but running the code gives `{printed}`."


def _starter_fault(result: Result) -> str | None:
    if result["state"] == "passed":
        return "it passes already. Leave the learner something to do."
    if result["failure"] and result["failure"]["message"] == UNEXPECTED_SHAPE:
        return f"it breaks check.py. Give this case a message of its own: {_summary(result)}"
    return None


def _solution_fault(result: Result) -> str | None:
    return None if result["state"] == "passed" else f"it should pass, but {_summary(result)}"


def _staged_fault(exercise: Exercise, result: Result) -> str | None:
    skills = {line["skill"] for line in result["report"]}
    unjudged = [stage.title for stage in exercise.stages if stage.title not in skills]
    if unjudged and result["state"] == "passed":
        return f'check.py never judges a stage. Add `with work.skill("{unjudged[0]}"):`.'
    return _solution_fault(result)


def _mistake_fault(message: str, result: Result) -> str | None:
    earned = [note for skill in result["report"] for note in skill["notes"]]
    earned.append((result["failure"] or {}).get("message", ""))
    earned.append((result["error"] or {}).get("explanation", ""))
    if any(message in text for text in earned):
        return None
    return f"it should earn «{message}», but {_summary(result)}"


def _summary(result: Result) -> str:
    lines = [f"it ended as `{result['state']}`"]
    lines += [f"  {key}: {value}" for key, value in (result["failure"] or {}).items() if value]
    lines += [f"  {skill}" for skill in result["report"] if skill["notes"]]
    if result["error"]:
        lines += [result["error"]["traceback"], result["error"]["explanation"]]
    return "\n".join(lines)
