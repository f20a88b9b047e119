"""Runs the shipped runtime under Node, so that checks see what learners get."""

import json
import subprocess
import threading
from contextlib import ExitStack, suppress
from tempfile import TemporaryFile
from typing import Any, Self

from istidaa import node
from istidaa.errors import CourseError
from istidaa.runtime.assemble import runtime_folder
from istidaa.runtime.engine import scripts

LOADING_SECONDS = 300


class HostError(CourseError):
    """A call raised, ran past its time limit or crashed the interpreter."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason  # "error", "timeout" or "crashed"


class PyodideHost:
    """One interpreter for many calls, as in a page. After a HostError the next call has a new one.

    The time limit, in seconds, does not count starting or loading the libraries that a call's
    text arguments import. `events` holds what the last call emitted.
    """

    def __init__(self, *, time_limit: float = 30) -> None:
        self.time_limit = time_limit
        self.events: list[dict[str, Any]] = []
        self._command = [node.program("node"), str(scripts() / "node.mjs"), str(runtime_folder())]
        self._process: subprocess.Popen[str] | None = None
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._end()

    def call(self, target: str, /, **arguments: object) -> Any:
        """Call "module:function" and return its JSON value."""
        request = json.dumps({"target": target, "args": arguments})
        process = self._process or self._start()
        assert process.stdin
        self.events = []
        try:
            with suppress(BrokenPipeError):  # Reading reports it, with the reason.
                print(request, file=process.stdin, flush=True)
            self._wait_for("started", process, LOADING_SECONDS)
            reply = self._wait_for("done", process, self.time_limit)
        except BaseException:
            self._end()
            raise
        if reply.get("spent"):
            self._end()
        return reply.get("value")

    def _start(self) -> subprocess.Popen[str]:
        self._log = self._resources.enter_context(TemporaryFile())  # noqa: SIM115
        pipe = subprocess.PIPE
        self._process = self._resources.enter_context(
            subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, stderr=self._log, encoding="utf-8"
            )
        )
        return self._process

    def _end(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None
        with suppress(BrokenPipeError):
            self._resources.close()

    def _wait_for(
        self, kind: str, process: subprocess.Popen[str], seconds: float
    ) -> dict[str, Any]:
        overdue = threading.Event()

        def stop() -> None:
            overdue.set()
            process.kill()

        timer = threading.Timer(seconds, stop)
        timer.start()
        try:
            for line in process.stdout or ():
                if not line.endswith("\n"):  # It was killed in the middle of a line.
                    break
                reply: dict[str, Any] = json.loads(line)
                if reply["type"] == kind:
                    return reply
                if reply["type"] == "failed":
                    reason = "error" if reply["cause"] == "error" else "crashed"
                    raise HostError(reason, f"{reply['detail']}\n{self._last_words()}")
                self.events.append(reply["event"])
        finally:
            timer.cancel()
        if overdue.is_set():
            raise HostError("timeout", f"The call ran past its limit of {seconds:g} s.")
        raise HostError("crashed", f"Python stopped.\n{self._last_words()}")

    def _last_words(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")[-3000:]
