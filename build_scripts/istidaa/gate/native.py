"""Runs lesson code on CPython and the unmodified libraries, as it would run at home."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any

from istidaa.errors import CourseError
from istidaa.paths import LAB_PACKAGES, ROOT
from istidaa.runtime import HostError

CREWAI_PYTHON = ROOT / ".venv-crewai" / "bin" / "python"
TIME_LIMIT_SECONDS = 180
# Compiling a framework takes longer than running all of its lessons.
_KEEP_BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}

# Replies get a descriptor of their own, since libraries print from their background threads.
_WORKER = """
import json, os, pkgutil, sys
replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
pkgutil.resolve_name("labkit.compat:install_natively")(*sys.argv[1:])
for line in sys.stdin:
    target, arguments = json.loads(line)
    print(json.dumps(pkgutil.resolve_name(target)(**arguments)), file=replies, flush=True)
"""


class NativeHost(ExitStack):
    """With `served`, the address of a running provider, SDK requests go there over HTTP."""

    def __init__(self, served: str | None = None) -> None:
        super().__init__()
        self._options = [served] if served else []
        self._workers: dict[str, subprocess.Popen[str]] = {}

    def call(self, target: str, /, **arguments: Any) -> Any:
        source = f"{arguments.get('code', '')}\n{arguments.get('check', '')}"
        needs_crewai = re.search(r"^\s*(from|import) (toolcall\.)?crewai", source, re.MULTILINE)
        python = str(CREWAI_PYTHON) if needs_crewai else sys.executable
        worker = self._workers.get(python) or self._start(python)
        assert worker.stdin is not None
        assert worker.stdout is not None
        print(json.dumps([target, arguments]), file=worker.stdin, flush=True)
        deadline = Timer(TIME_LIMIT_SECONDS, worker.kill)
        deadline.start()
        reply = worker.stdout.readline()
        deadline.cancel()
        if not reply:
            del self._workers[python]
            message = f"This code crashed Python or ran past the limit:\n{source[:500]}"
            raise HostError("crashed", message)
        return json.loads(reply)

    def _start(self, python: str) -> subprocess.Popen[str]:
        if python == str(CREWAI_PYTHON) and not CREWAI_PYTHON.exists():
            raise CourseError(
                "CrewAI has its own environment. Leave out --native,"
                " or in a git checkout run `make .venv-crewai/stamp`."
            )
        folder = self.enter_context(TemporaryDirectory())
        worker = subprocess.Popen(
            [python, "-c", _WORKER, *self._options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, **_KEEP_BYTECODE, "PYTHONPATH": str(LAB_PACKAGES)},
            encoding="utf-8",
        )
        self.enter_context(worker)
        self.callback(worker.kill)
        self._workers[python] = worker
        return worker
