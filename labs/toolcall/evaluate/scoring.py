"""Plays one case with a model, and judges the calls. No tool is ever run."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from toolcall.arguments import ArgumentsError, parse_arguments
from toolcall.evaluate.cases import Case, CaseFile, Step
from toolcall.evaluate.matching import differences
from toolcall.shapes import Message
from toolcall.shapes.problems import backticked, listed

# A wrong call does something that nobody asked for. A missed one does nothing.
WRONG = ("wrong_tool", "wrong_arguments", "unwanted_call")
VERDICTS = {
    "right": "صحيحة",
    "wrong_tool": "أداة خاطئة",
    "wrong_arguments": "وسائط خاطئة",
    "unwanted_call": "استدعاء لم يُطلب",
    "missed_call": "استدعاء فائت",
    "failed": "تعذّر الطلب",
}
WEEKDAYS = ("الاثنين", "الثلاثاء", "الأربعاء", "الخميس", "الجمعة", "السبت", "الأحد")
MAX_SAID = 200

Made = dict[str, Any]  # A call: its `tool`, and its `arguments`, as text if they are broken.


@dataclass
class Attempt:
    verdict: str
    reason: str = ""
    calls: list[Made] = field(default_factory=list)
    # Its cell of the confusion matrix: where it went wrong, or else its first call.
    expected: str | None = None
    got: str | None = None


def play(case: Case, file: CaseFile, ask: Callable[[list[Message]], Message]) -> Attempt:
    """The calls of one reply answer the next expected calls, in any order among themselves."""
    messages, waiting = opening(case, file), list(case.steps)
    made: list[Made] = []
    while True:
        reply = ask(messages)
        sent = reply.get("tool_calls") or []
        calls = [_made(call) for call in sent]
        made += calls
        due, waiting = waiting[: len(calls)], waiting[len(calls) :]
        pairs = _paired(due, calls, file)
        goes_on = bool(calls) and all(step.result is not None for step in due)
        miss = next(_wrong_calls(due, calls, pairs, file), None)
        if not miss and waiting and not goes_on:
            miss = _missed(waiting[0], reply)
        if miss:
            miss.calls = made
            return miss
        if not goes_on:
            first = case.steps[0].tool if case.steps else None
            return Attempt("right", "", made, first, first)
        results = [
            {"role": "tool", "tool_call_id": call.get("id"), "content": due[pairs[at]].result}
            for at, call in enumerate(sent)
        ]
        messages = [*messages, reply, *results]


def opening(case: Case, file: CaseFile) -> list[Message]:
    """One system message at most comes first, since many chat templates refuse a second."""
    history, lines = list(case.history), [file.system]
    if history and history[0]["role"] == "system" and isinstance(history[0].get("content"), str):
        lines.append(history.pop(0)["content"])
    if file.today:
        lines.append(f"تاريخ اليوم {file.today}، وهو يوم {WEEKDAYS[file.today.weekday()]}.")
    system = "\n".join(filter(None, lines))
    first = [{"role": "system", "content": system}] if system else []
    return [*first, *history, {"role": "user", "content": case.request}]


def _made(call: dict[str, Any]) -> Made:
    name, given = call["function"]["name"], call["function"].get("arguments") or ""
    text = given if isinstance(given, str) else json.dumps(given)
    try:
        return {"tool": name, "arguments": parse_arguments(text)}
    except ArgumentsError:
        return {"tool": name, "arguments": text[:MAX_SAID]}


def _faults(step: Step, call: Made, file: CaseFile) -> list[str]:
    if isinstance(call["arguments"], str):
        return [f"الوسائط ليست كائن JSON سليمًا: {backticked(call['arguments'])}."]
    return differences(step.arguments, call["arguments"], file.schemas[step.tool])


def _paired(steps: list[Step], calls: list[Made], file: CaseFile) -> dict[int, int]:
    """The step that each right call answers. A call gives way if another step also fits it."""
    pairs: dict[int, int] = {}

    def seat(place: int, tried: set[int]) -> bool:
        step = steps[place]
        for at, call in enumerate(calls):
            if at not in tried and call["tool"] == step.tool and not _faults(step, call, file):
                tried.add(at)
                if at not in pairs or seat(pairs[at], tried):
                    pairs[at] = place
                    return True
        return False

    for place in range(len(steps)):
        seat(place, set())
    return pairs


def _wrong_calls(
    steps: list[Step], calls: list[Made], pairs: dict[int, int], file: CaseFile
) -> Iterator[Attempt]:
    spare = [call for at, call in enumerate(calls) if at not in pairs]
    for step in (step for place, step in enumerate(steps) if place not in pairs.values()):
        call = next((call for call in spare if call["tool"] == step.tool), spare[0])
        if call["tool"] == step.tool:
            verdict, reason = "wrong_arguments", listed(_faults(step, call, file), " ")
        else:
            verdict = "wrong_tool"
            reason = f"استدعى {_named(call, file)}، والمتوقع {backticked(step.tool)}."
        yield Attempt(verdict, reason, expected=step.tool, got=call["tool"])
    for call in spare:
        why = "زيادةً على المتوقع" if steps else "حيث لا يلزم استدعاء"
        yield Attempt("unwanted_call", f"استدعى {_named(call, file)} {why}.", got=call["tool"])


def _named(call: Made, file: CaseFile) -> str:
    invented = "" if call["tool"] in file.schemas else " (وليست بين الأدوات)"
    return backticked(call["tool"]) + invented


def _missed(step: Step, reply: Message) -> Attempt:
    reason = f"لم يستدعِ {backticked(step.tool)}."
    if reply.get("tool_calls"):
        reason += " إن كان ينتظر نتيجة ما قبلها فاكتبها في `result`."
    elif said := " ".join(str(reply.get("content") or "").split()):
        reason += f" قال: «{said[:MAX_SAID]}{'…' * (len(said) > MAX_SAID)}»"
    return Attempt("missed_call", reason, expected=step.tool)
