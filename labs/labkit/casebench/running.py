"""A run in short steps that keep nothing here, so the page can stop it and lose nothing."""

import time
from dataclasses import asdict
from typing import Any

from labkit.casebench.draft import Json, read_draft, read_setup
from toolcall.evaluate import CaseError, CaseFile, Report
from toolcall.evaluate.cases import read_case
from toolcall.evaluate.running import MAX_FAILURES_IN_A_ROW, attempt, blank_report, jobs_left
from toolcall.model import SimulatedModel
from toolcall.remote import RemoteError, RemoteModel
from toolcall.shapes import Model

STEP_SECONDS = 0.4


def review(draft: Json, settings: Json | None, repeats: int, last: Json | None) -> Json:
    """What is wrong with the draft, and how many requests a new run and a resumed one make."""
    try:
        file, problems = read_draft(draft)
        model = _model(settings)
        fresh = blank_report(file, model, repeats, None)
    except (CaseError, RemoteError) as error:
        return {"error": str(error)}
    earlier = Report.from_json(last) if last else None
    is_current = bool(earlier and _asked(earlier) == _asked(fresh))
    requests, left = _requests(file, fresh), 0
    if earlier and (earlier.model, earlier.setup) == (fresh.model, fresh.setup):
        left = _requests(file, blank_report(file, model, repeats, earlier))
    return {
        "error": None,
        "problems": problems,
        "notes": file.notes,
        "ready": len(file.cases),
        "requests": requests,
        "left": left if left < requests else 0,
        "is_current": is_current,
    }


def plan(draft: Json, settings: Json | None, repeats: int, resume: Json | None) -> Json:
    """A run for the page to fill, and the numbers of the cases to ask, in order."""
    try:
        file, problems = read_draft(draft)
        if not file.cases:
            raise CaseError("لا حالة تصلح للقياس. أضف حالة، أو أصلح المعيب منها.")
        earlier = Report.from_json(resume) if resume else None
        report = blank_report(file, _model(settings), repeats, earlier)
    except (CaseError, RemoteError) as error:
        return {"error": str(error)}
    report.notes = [f"حالات معيبة لم تدخل في القياس: {len(problems)}."] if problems else []
    jobs = [case.number for case, _ in jobs_left(file, report)]
    return {"error": None, "run": asdict(report), "jobs": jobs, "patience": MAX_FAILURES_IN_A_ROW}


def simulate(setup: str, cases: list[Json]) -> list[Json]:
    """The attempts at as many of the cases as fit in one step, and at least one."""
    file, done = read_setup(setup), []
    model, deadline = SimulatedModel(today=file.today), time.monotonic() + STEP_SECONDS
    for given in cases:
        one, _ = attempt(read_case(given, 0, file.schemas), file, model, 0, time.sleep)
        done.append(asdict(one))
        if time.monotonic() > deadline:
            break
    return done


def _model(settings: Json | None) -> Model:
    return RemoteModel(settings["address"], settings["model"]) if settings else SimulatedModel()


def _requests(file: CaseFile, report: Report) -> int:
    return sum(case.most_requests for case, _ in jobs_left(file, report))


def _asked(report: Report) -> Any:
    return report.setup, [(one.number, one.key, one.kind) for one in report.results]
