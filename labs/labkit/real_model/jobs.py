"""A lab's run and the playground's line, with the real model answering. Grading is not here."""

from collections.abc import Callable
from typing import Any

from labkit import runner
from labkit.real_model.connection import Settings, connect, failure
from toolcall.model import answering_with
from toolcall.remote import RemoteError

Answered = dict[str, Any]


def run(settings: Settings, code: str) -> Answered:
    return _answered(settings, lambda: runner.run(code))


def decide(settings: Settings, trace_id: str, call_id: str, approved: bool) -> Answered:
    return _answered(settings, lambda: runner.decide(trace_id, call_id, approved))


def perform(settings: Settings, line: str, state: dict[str, Any] | None = None) -> Answered:
    # Imported here, so that a lab need not download the playground's libraries.
    from labkit.playground import commands

    return _answered(settings, lambda: commands.perform(line, state))


def _answered(settings: Settings, job: Callable[[], Any]) -> Answered:
    """The job's `value`, unless it was cut short, and the `failure` of the last request."""
    try:
        model = connect(settings)
        with answering_with(model):
            value = job()
    except RemoteError as error:
        return {"value": None, "failure": failure(error)}
    return {"value": value, "failure": model.last_error and failure(model.last_error)}
