"""A step is a line of the learner's that is about to run, a return, or an error."""

import dis
import inspect
import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

from labkit.limits import FILENAME
from labkit.runner import execute, observe
from labkit.values import is_data, shown
from labkit.worker.output import printed_so_far

MAX_STEPS = 1000
MAX_VARIABLES = 40
# Of time spent writing values down, so that the page's own limit is not reached first.
MAX_SECONDS = 10


class _Enough(BaseException):
    """Not an Exception, so that a learner's `except Exception` cannot swallow it."""


def record(code: str) -> dict[str, Any]:
    """`steps` name their values by index in `values`, since few change from step to step."""
    recorder = _Recorder()

    def traced() -> None:
        previous = sys.gettrace()
        sys.settrace(recorder.enter)
        try:
            execute(code)
        finally:
            sys.settrace(previous)

    result = observe(traced, code)
    return {
        "steps": recorder.steps,
        "values": list(recorder.values),
        "output": result["output"],
        "error": None if recorder.is_cut else result["error"],
        "cut": recorder.is_cut,
    }


class _Recorder:
    def __init__(self) -> None:
        self.steps: list[dict[str, Any]] = []
        self.values: dict[str, int] = {}
        self.is_cut = False
        self._seconds = 0.0
        self._calls = 0

    def enter(self, frame: FrameType, event: str, argument: Any) -> Callable[..., Any] | None:
        code = frame.f_code
        is_class_body = code.co_name != "<module>" and not code.co_flags & inspect.CO_OPTIMIZED
        # Python's own helpers, such as `__annotate__`, carry the learner's file name too.
        is_made_up = code.co_name in ("__annotate__", "<genexpr>") or code.co_name.endswith("comp>")
        if code.co_filename != FILENAME or is_class_body or is_made_up:
            return None
        if frame.f_trace:  # A generator or a coroutine goes on.
            return frame.f_trace
        self._calls += 1
        return self._follower(self._calls)

    def _follower(self, call: int) -> Callable[..., Any]:
        is_failing = False

        def follow(frame: FrameType, event: str, argument: Any) -> Callable[..., Any]:
            nonlocal is_failing
            instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
            if event == "line":
                is_failing = False
                self._note(frame, call, "line")
            elif event == "exception":
                # That is how a loop or an `await` ends.
                if not issubclass(argument[0], StopIteration | StopAsyncIteration | GeneratorExit):
                    is_failing = True
                    self._note(frame, call, "error", argument[0].__name__)
            elif frame.f_code.co_name == "<module>":
                if instruction.startswith("RETURN"):
                    self._note(frame, call, "end")
            elif instruction.startswith("RETURN") and not is_failing:
                self._note(frame, call, "return", shown(argument))
            return follow

        return follow

    def _note(self, frame: FrameType, call: int, event: str, value: str | None = None) -> None:
        if len(self.steps) >= MAX_STEPS or self._seconds > MAX_SECONDS:
            self.is_cut = True
            raise _Enough
        started = time.perf_counter()
        is_top = frame.f_code.co_name == "<module>"
        own = dict(frame.f_locals)
        # Inside a function, the outer variables that it names.
        names = () if is_top and frame.f_locals is frame.f_globals else frame.f_code.co_names
        outer = {name: frame.f_globals[name] for name in names if name in frame.f_globals}
        self.steps.append(
            {
                "event": event,
                "line": frame.f_lineno,
                "function": None if is_top else frame.f_code.co_name,
                "call": call,
                "variables": self._written(own),
                "outer": self._written({k: v for k, v in outer.items() if k not in own}),
                "value": value,
                "printed": printed_so_far(),
            }
        )
        self._seconds += time.perf_counter() - started

    def _written(self, scope: dict[str, Any]) -> dict[str, int]:
        names = [name for name, value in scope.items() if is_data(name, value)][-MAX_VARIABLES:]
        return {
            name: self.values.setdefault(shown(scope[name]), len(self.values)) for name in names
        }
