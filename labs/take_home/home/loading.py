"""Runs a file as the course's pages do, where `await` may stand outside a function."""

import asyncio
import inspect
import sys
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType

import labworld

AGENT = Path(__file__).parents[1] / "agent.py"


def run_file(path: Path, name: str) -> ModuleType:
    module = ModuleType(name)
    module.__file__ = str(path)
    # Pydantic and dataclasses look type names up through sys.modules.
    sys.modules[name] = module
    program = compile(path.read_bytes(), path, "exec", PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if inspect.iscoroutine(waiting := eval(program, vars(module))):
        asyncio.run(waiting)
    return module


def load_agent() -> ModuleType:
    """Trial lines left in the file neither reach standard output nor stay in the notebook."""
    if not AGENT.is_file():
        sys.exit("لم أجد agent.py بجانب run.py. نزّل المجلد من جديد، وفكّ ضغطه كله.")
    with redirect_stdout(sys.stderr):
        agent = run_file(AGENT, "agent")
    labworld.reset()
    for name in ("make_tools", "ask"):
        if not callable(getattr(agent, name, None)):
            sys.exit(f"ليس في agent.py دالة باسم {name}. راجع نص التحدي.")
    return agent
