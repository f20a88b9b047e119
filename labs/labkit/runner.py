"""Runs a learner's code as a fresh program."""

import linecache
import sys
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT, PyCF_ONLY_AST
from collections.abc import Callable
from types import CoroutineType, ModuleType
from typing import Any

from labkit import compat
from labkit.limits import FILENAME, MAX_CODE_CHARACTERS, LabLimit
from labkit.worker import fresh
from labkit.worker.output import capturing
from toolcall.events import Event, listening

Result = dict[str, Any]

_RESERVE_BYTES = 1 << 20


def _no_input(prompt: object = "") -> str:
    raise LabLimit(
        "الدالة `input()` لا تعمل هنا، فليس في الصفحة طرفية تنتظر كتابتك."
        ' ضع القيمة في متغير، مثل `city = "تونس"`، ثم شغّل من جديد.'
    )


def _forget_last_run() -> None:
    fresh.undo_last_run()
    compat.reset()
    if world := sys.modules.get("labworld"):
        world.reset()


def execute(code: str, name: str = "__main__") -> dict[str, Any]:
    """Run the code as a new module, and return its variables."""
    if len(code) > MAX_CODE_CHARACTERS:
        raise LabLimit(f"الشيفرة أطول من الحد، وهو {MAX_CODE_CHARACTERS} حرف.")
    _forget_last_run()
    code = code.removeprefix("\ufeff")
    linecache.cache[FILENAME] = (
        len(code),
        None,
        [f"{line}\n" for line in code.split("\n")],
        FILENAME,
    )
    module = ModuleType(name)
    vars(module).update(__file__=FILENAME, input=_no_input)
    # Pydantic and dataclasses look type names up through sys.modules.
    sys.modules[name] = module
    tree: Any = compile(code, FILENAME, "exec", PyCF_ONLY_AST, dont_inherit=True)
    fresh.watch(tree)
    program = compile(tree, FILENAME, "exec", PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    try:
        awaited(eval(program, vars(module)))
    except SystemExit as leaving:
        if leaving.code:
            raise
    return vars(module)


def awaited(value: Any) -> Any:
    """The value itself, or what it returns if it is a coroutine."""
    if not isinstance(value, CoroutineType):
        return value
    import asyncio  # Slow to import, and most runs never need it.

    return asyncio.run(value)


def observe(action: Callable[[], object], code: str = "") -> Result:
    """Do something on the learner's behalf, and report its output, error and traces."""
    error = None
    with capturing() as printed, listening() as events, compat.outside_loop():
        reserve = bytearray(_RESERVE_BYTES)
        try:
            action()
        except BaseException as raised:
            del reserve  # Room to describe a MemoryError.
            from labkit.errors import describe

            error = describe(raised, code, events)
    return {
        "state": "error" if error else "done",
        "output": printed.text,
        "error": error,
        "failure": None,
        "report": [],
        **traces_of(events),
    }


def traces_of(events: list[Event]) -> Result:
    if all(event["kind"] == "validation" for event in events):
        return {"traces": [], "more_traces": 0}
    from labkit.traces import draw_traces

    return draw_traces(events)


def run(code: str) -> Result:
    return observe(lambda: execute(code), code)


def decide(trace_id: str, call_id: str, approved: bool) -> Result:
    """Approve or refuse a waiting call, and let its loop go on."""
    from labkit.traces import views

    conversation = views.take_waiting(trace_id)
    result = observe(lambda: views.resume(conversation, call_id, approved))
    return result | {"traces": [views.view_of(trace_id, conversation)] if conversation else []}
