"""Runs a learner's code, then an exercise's check on it."""

from dataclasses import asdict
from typing import Any

from labkit.checks import CheckFailed, Work, forbidden_use
from labkit.compat import outside_loop
from labkit.errors import describe
from labkit.runner import Result, execute, observe, traces_of
from labkit.without import CHECK_FILENAME, Use, forbidden_by, watching
from labkit.worker.output import capturing
from toolcall.events import listening

UNEXPECTED_SHAPE = "ما أعادته شيفرتك ليس على الشكل المطلوب. قارنه بنص التمرين."
RAISED = "توقفت شيفرتك بخطأ أثناء الفحص."


def grade(code: str, check: str) -> Result:
    variables: dict[str, Any] = {}
    forbidden = forbidden_by(check)
    uses: list[Use] = []

    def load() -> None:
        nonlocal variables
        # Not "__main__": a learner's own trial, or a server's run(), is no part of the answer.
        with watching(forbidden, uses):
            variables = execute(code, "learner")

    result = observe(load, code)
    if result["error"]:
        return result
    work = Work(code, variables, result["output"])
    with (
        listening() as events,
        capturing(streamed=False),
        outside_loop(),
        watching(forbidden, uses),
    ):
        failed = _judge(work, check)
    if uses:
        return result | {"state": "failed", "failure": forbidden_use(uses[0]).failure}
    result["report"] = [asdict(skill) for skill in work.skills.values()]
    if failed is None:
        return result | {"state": "passed"}
    if not work.skills:
        # What the failing call printed and did is what the learner needs to see.
        result["output"] += observe(lambda: print(work.printed, end=""))["output"]
        last_request = traces_of(events[_last_start(events) :])
        result |= last_request if last_request["traces"] else {}
    error = describe(failed.__cause__, code, events) if failed.__cause__ else None
    return result | {"state": "failed", "failure": failed.failure, "error": error}


def _judge(work: Work, check: str) -> CheckFailed | None:
    namespace: dict[str, Any] = {"__name__": __name__}
    exec(compile(check, CHECK_FILENAME, "exec"), namespace)
    try:
        namespace["check"](work)
    except CheckFailed as failed:
        return failed
    except BaseException as error:
        in_own_code = describe(error, work.code)["line"] is not None
        crashed = work.failed(RAISED if in_own_code else UNEXPECTED_SHAPE)
        crashed.__cause__ = error
        return crashed
    return work.first_failure


def _last_start(events: list[dict[str, Any]]) -> int:
    """Where the last conversation begins: at a model turn that follows no reply."""
    starts = (
        index
        for index, event in enumerate(events)
        if event["kind"] == "model" and "assistant" not in map(_role, event["messages"])
    )
    return max(starts, default=0)


def _role(message: object) -> object:
    return message.get("role") if isinstance(message, dict) else None
