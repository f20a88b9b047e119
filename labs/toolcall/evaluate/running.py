"""Puts the cases to a model, with repeats, a few at a time, and patience for a busy server."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Any

from toolcall.evaluate.cases import Case, CaseFile, digest
from toolcall.evaluate.errors import CaseError
from toolcall.evaluate.files import Source, load_cases
from toolcall.evaluate.report import SIMULATED, Report, Result
from toolcall.evaluate.scoring import Attempt, play
from toolcall.events import listening
from toolcall.model import SimulatedModel
from toolcall.shapes import Message, Model

MAX_REPEATS = 20
MAX_CONCURRENCY = 32
MAX_WAIT_SECONDS = 60
MAX_FAILURES_IN_A_ROW = 5
# The causes of a RemoteError that waiting may cure, and those that every case would meet.
PASSING = ("rate", "server", "timeout", "unreachable", "malformed")
LASTING = ("key", "forbidden", "model", "tools", "address", "settings", "insecure")
INTERRUPTED = "أُوقف القياس، وبقي ما تم منه."

Job = tuple[Case, Result]
Outcome = tuple[Attempt, Exception | None]


def evaluate(
    cases: CaseFile | Source,
    model: Model | None = None,
    *,
    tools: Any = None,
    repeats: int = 1,
    concurrency: int = 1,
    retries: int = 3,
    resume: Report | None = None,
    on_progress: Callable[[int, int], object] | None = None,
    sleep: Callable[[float], object] = time.sleep,
) -> Report:
    """Score a model, or else the simulated one. Ctrl+C returns what has been done.

    `resume` keeps the answers of an earlier run. `on_progress` is given the attempts done and due.
    """
    file = cases if isinstance(cases, CaseFile) else load_cases(cases, tools)
    model = SimulatedModel(today=file.today) if model is None else model
    check_count("concurrency", concurrency, 1, MAX_CONCURRENCY)
    check_count("retries", retries, 0, 10)
    report = blank_report(file, model, repeats, resume)
    jobs = jobs_left(file, report)
    work = partial(attempt, file=file, model=model, retries=retries, sleep=sleep)
    # A browser has no threads, and the simulated model waits for nothing.
    is_serial = concurrency == 1 or sys.platform == "emscripten" or report.model == SIMULATED
    serial = ((result, work(case)) for case, result in jobs)
    outcomes = serial if is_serial else _in_threads(work, jobs, concurrency)
    failures = 0
    try:
        # Listening keeps the page from drawing a trace for every case.
        with closing(outcomes), listening() as events:  # type: ignore[type-var]
            for done, (result, (one, error)) in enumerate(outcomes, start=1):
                events.clear()
                result.attempts.append(one)
                failures = failures + 1 if error else 0
                if on_progress:
                    on_progress(done, len(jobs))
                if error and (is_lasting(error) or failures >= MAX_FAILURES_IN_A_ROW):
                    report.stopped = f"توقف القياس. {one.reason}"
                    break
    except KeyboardInterrupt:
        report.stopped = INTERRUPTED
    return report


def check_count(name: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise CaseError(f"قيمة `{name}` عدد صحيح من {least} إلى {most}.")


def blank_report(file: CaseFile, model: Model, repeats: int, resume: Report | None) -> Report:
    """A result for each case, holding only the answers that `resume` has for it."""
    check_count("repeats", repeats, 1, MAX_REPEATS)
    if not hasattr(model, "respond"):
        raise CaseError("يأخذ `model` كائنًا له الدالة `respond`، مثل `RemoteModel`.")
    name = getattr(model, "model", None)
    name = name if isinstance(name, str) else type(model).__name__
    name = SIMULATED if isinstance(model, SimulatedModel) else name
    setup = digest([file.tools, file.today, file.system])
    if resume and (resume.model, resume.setup) != (name, setup):
        raise CaseError("القياس المحفوظ لنموذج آخر أو لأدوات أخرى، فلا يُكمَل. ابدأ قياسًا جديدًا.")
    kept = {one.key: one.answered[:repeats] for one in resume.scored} if resume else {}
    results = [
        Result(case.number, case.key, case.request, case.kind, list(kept.get(case.key, ())))
        for case in file.cases
    ]
    return Report(name, results, repeats, setup, notes=list(file.notes))


def jobs_left(file: CaseFile, report: Report) -> list[Job]:
    """Every case once before any twice, so that a run cut short has covered the most."""
    pairs = list(zip(file.cases, report.results, strict=True))
    return [
        pair for turn in range(report.repeats) for pair in pairs if len(pair[1].answered) <= turn
    ]


def attempt(
    case: Case, file: CaseFile, model: Model, retries: int, sleep: Callable[[float], object]
) -> Outcome:
    """One try at one case, and the error if a request failed for good."""

    def ask(messages: list[Message]) -> Message:
        for tried in range(retries):
            try:
                return model.respond(messages, file.tools)
            except Exception as error:
                asked = getattr(error, "retry_after", None) or 0
                if not _is_passing(error) or asked > MAX_WAIT_SECONDS:
                    raise
                # The random part keeps requests that failed together from returning together.
                sleep(max(asked, min(2**tried * random.uniform(1, 1.5), MAX_WAIT_SECONDS)))
        return model.respond(messages, file.tools)

    try:
        return play(case, file, ask), None
    except Exception as error:
        said = str(error) if hasattr(error, "cause") else f"`{type(error).__name__}`: {error}"
        return Attempt("failed", said), error


def _is_passing(error: Exception) -> bool:
    status = getattr(error, "status_code", None)  # As the SDKs' errors have it.
    return (
        getattr(error, "cause", None) in PASSING
        or isinstance(error, TimeoutError | ConnectionError)
        or (isinstance(status, int) and (status in (408, 429) or status >= 500))
    )


def is_lasting(error: Exception) -> bool:
    status = getattr(error, "status_code", None)
    return getattr(error, "cause", None) in LASTING or status in (401, 403, 404)


def _in_threads(
    work: Callable[[Case], Outcome], jobs: list[Job], count: int
) -> Iterator[tuple[Result, Outcome]]:
    """Daemon threads, since an executor would hold Ctrl+C until each slow request ended."""
    from queue import SimpleQueue
    from threading import Thread

    finished: SimpleQueue[tuple[Result, Outcome | BaseException]] = SimpleQueue()

    def run(case: Case, result: Result) -> None:
        try:
            finished.put((result, work(case)))
        except BaseException as error:
            finished.put((result, error))

    for at in range(len(jobs) + count):
        if at >= count:
            result, outcome = finished.get()
            if isinstance(outcome, BaseException):
                raise outcome
            yield result, outcome
        if at < len(jobs):
            Thread(target=run, args=jobs[at], daemon=True).start()
