"""Turns an exception into a traceback of the learner's own lines, with an explanation."""

from collections.abc import Sequence
from traceback import StackSummary, TracebackException
from typing import Any

from labkit.errors.explanations import explain
from labkit.errors.requests import failed_request
from labkit.errors.variables import on_failing_line
from labkit.limits import FILENAME, LabLimit
from labkit.worker.output import OutputLimit
from toolcall.events import Event
from toolcall.remote import RemoteError

MAX_TRACEBACK_CHARACTERS = 6000


def describe(error: BaseException, code: str = "", events: Sequence[Event] = ()) -> dict[str, Any]:
    raised = error
    outer = TracebackException.from_exception(error)
    # Task groups wrap the one real error in layers that mean nothing to a learner.
    while isinstance(error, BaseExceptionGroup) and len(error.exceptions) == 1:
        error = error.exceptions[0]
    report = TracebackException.from_exception(error)
    _keep_own_frames(report)
    if not report.stack:
        report.stack = _own_frames(outer)
    line = report.stack[-1].lineno if report.stack else None
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        line = error.lineno
    if isinstance(error, LabLimit | OutputLimit | RemoteError):
        text = "".join(report.stack.format())  # The explanation says the rest.
    else:
        text = "".join(report.format())
    return {
        # The page knows a model's failure by this name, whatever its subclass.
        "kind": (RemoteError if isinstance(error, RemoteError) else type(error)).__name__,
        "traceback": _shortened(text.rstrip()),
        "explanation": failed_request(error, events) or explain(error, code),
        "line": line,
        "variables": on_failing_line([raised, error], code),
    }


def _own_frames(report: TracebackException) -> StackSummary:
    return StackSummary.from_list([frame for frame in report.stack if frame.filename == FILENAME])


def _keep_own_frames(report: TracebackException) -> None:
    report.stack = _own_frames(report)
    for member in report.exceptions or []:
        _keep_own_frames(member)
    for link in ("__cause__", "__context__"):
        if earlier := getattr(report, link):
            _keep_own_frames(earlier)
            if not earlier.stack:  # It happened inside a library.
                setattr(report, link, None)


def _shortened(text: str) -> str:
    if len(text) <= MAX_TRACEBACK_CHARACTERS:
        return text
    half = MAX_TRACEBACK_CHARACTERS // 2
    return f"{text[:half]}\n…\n{text[-half:]}"
