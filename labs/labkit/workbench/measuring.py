"""What the workbench draws: accuracy, the confusion matrix, the misses and the curve."""

from dataclasses import asdict
from functools import lru_cache
from math import comb, fsum
from typing import Any, NamedTuple

from labkit.workbench.bench import Bench, BenchError, Case, Tools, read_bench
from labkit.workbench.copying import pasted
from labkit.workbench.lessons import definition
from toolcall.formats.names import name_problems
from toolcall.model.choosing import THRESHOLD, Choice, choose
from toolcall.shapes.problems import backticked

Json = dict[str, Any]


class Result(NamedTuple):
    case: Case
    got: int | None
    choice: Choice

    @property
    def is_right(self) -> bool:
        return self.got == self.case.expected


def measure(bench: Json, start: Json) -> Json:
    """Score the learner's bench, beside the one that they started from."""
    try:
        current = read_bench(bench)
    except BenchError as error:
        return {"error": str(error)}
    first = read_bench(start)
    before = _totals(first, _results(first, first.cases()))
    results = _results(current, current.cases())
    if not results:
        return {"error": "لا طلبات بعد. أضف طلبًا في لسان «الطلبات»."}
    return {
        "error": None,
        "names": [name for name, _ in current.tools],
        "warnings": [_warnings(place, current, results) for place in range(len(current.tools))],
        "rows": [_row(result, current.tools) for result in results],
        "matrix": _matrix(results, len(current.tools)),
        "threshold": THRESHOLD,
        "now": _totals(current, results),
        "start": before,
    }


def examine(bench: Json) -> Json:
    """The score on requests that the learner has not seen, and nothing of their text."""
    try:
        current = read_bench(bench)
    except BenchError as error:
        return {"error": str(error)}
    results = _results(current, current.cases("unseen"))
    if all(result.case.expected is None for result in results):
        return {"error": "الطلبات المحجوبة للأدوات الجاهزة وحدها، حين تُضم طلباتها إلى القياس."}
    return {"error": None, **_totals(current, results)}


def _results(bench: Bench, cases: list[Case]) -> list[Result]:
    places: dict[str | None, int] = {name: place for place, (name, _) in enumerate(bench.tools)}
    choices = (_choice(case.text, bench.tools) for case in cases)
    return [
        Result(case, places.get(choice.name), choice)
        for case, choice in zip(cases, choices, strict=True)
    ]


@lru_cache(maxsize=600)
def _choice(request: str, tools: Tools) -> Choice:
    return choose(request, [definition(*tool) for tool in tools])


def _totals(bench: Bench, results: list[Result]) -> Json:
    rivals = [_rivals(result, bench.tools) for result in results]
    total = len(bench.tools)
    curve = [
        fsum(
            _chance(result, count, total, offered)
            for result, count in zip(results, rivals, strict=True)
        )
        / max(len(results), 1)
        for offered in range(1, total + 1)
    ]
    idle = [result for result in results if result.case.expected is None]
    return _tally(results) | {"idle": _tally(idle), "curve": curve}


def _tally(results: list[Result]) -> Json:
    return {"right": sum(result.is_right for result in results), "total": len(results)}


def _rivals(result: Result, tools: Tools) -> int | None:
    """How many tools would take this request wrongly. None if it is lost even with no rival."""
    passing = [score.name for score in result.choice.scores if score.score >= THRESHOLD]
    if result.case.expected is None:
        return len(passing)
    name = tools[result.case.expected][0]
    return passing.index(name) if name in passing else None


def _chance(result: Result, rivals: int | None, total: int, offered: int) -> float:
    """The share of all sets of `offered` tools, the right one among them, that hold no rival."""
    if rivals is None:
        return 0.0
    fixed = result.case.expected is not None
    return comb(total - fixed - rivals, offered - fixed) / comb(total - fixed, offered - fixed)


def _matrix(results: list[Result], count: int) -> list[list[int]]:
    """A row for each expected tool and a column for each chosen one. "No tool" is last."""
    matrix = [[0] * (count + 1) for _ in range(count + 1)]
    for case, got, _ in results:
        matrix[count if case.expected is None else case.expected][
            count if got is None else got
        ] += 1
    return matrix


def _row(result: Result, tools: Tools) -> Json:
    case, got, choice = result
    row = case._asdict() | {"got": got, "right": result.is_right}
    if result.is_right:
        return row
    chosen, wanted = (None if at is None else tools[at][0] for at in (got, case.expected))
    scores = [asdict(score) for score in choice.scores if score.name in (chosen, wanted)]
    return row | {"scores": scores, "why": _why(choice, chosen, wanted)}


def _why(choice: Choice, chosen: str | None, wanted: str | None) -> str:
    words = {score.name: dict(score.words) for score in choice.scores}
    own = words[wanted] if wanted else {}
    if chosen:
        # The word to blame is the one that helped the rival most beyond the right tool.
        lead = {word: part - own.get(word, 0) for word, part in words[chosen].items()}
        word = max(lead, key=lambda word: lead[word])
        if wanted and lead[word] <= 0:
            return "تساوت الدرجتان، فاختار الأسبق في القائمة."
        return f"جذبته كلمة «{word}» إلى {backticked(chosen)}."
    if min(own.values(), default=0) < -0.1:
        return (
            f"أبعدته كلمة «{min(own, key=lambda word: own[word])}» عن {backticked(wanted or '')}."
        )
    return f"لم يجد في تعريف {backticked(wanted or '')} ما يكفي من معنى الطلب."


def _warnings(place: int, bench: Bench, results: list[Result]) -> list[str]:
    name, description = bench.tools[place]
    found = [f"يرفض هذا الاسمَ مزوّد واحد على الأقل. {one}" for one in name_problems(name)]
    if pasted(description, (result.case.text for result in results)):
        found.append("في الوصف طلبات منقولة من الاختبار، فالدقة المعروضة أعلى من حقيقتها.")
    if all(result.case.expected != place for result in results):
        found.append("لا طلب يختبر هذه الأداة. أضف لها طلبات في لسان «الطلبات».")
    return found
