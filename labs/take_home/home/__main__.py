"""Starts what the command line asked for."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from home import terminal
from home.loading import load_agent, run_file
from home.options import KEY_VARIABLE, parse
from toolcall import SimulatedModel
from toolcall.model import answering_with
from toolcall.remote import RemoteError, RemoteModel
from toolcall.shapes import Model

TELEMETRY_OFF = Path(__file__).with_name("telemetry-off.json")
FRAMEWORKS = {"langchain": "langchain", "langgraph": "langchain", "crewai": "crewai"}


def chosen_model(options: Namespace) -> Model:
    if not options.model:
        return SimulatedModel()
    return RemoteModel(options.base_url, options.model, os.environ.get(KEY_VARIABLE))


def run_lab(path: Path, model: Model) -> None:
    sys.argv = [str(path)]
    try:
        with answering_with(model):
            run_file(path, "__main__")
    except ModuleNotFoundError as error:
        framework = FRAMEWORKS.get(str(error.name).partition("_")[0])
        if framework is None:
            raise
        sys.exit(f"يحتاج الملف إلى {error.name}. أضف إلى الأمر: --with {framework}")


def main() -> None:
    options = parse()
    for name, value in json.loads(TELEMETRY_OFF.read_bytes()).items():
        os.environ.setdefault(name, value)
    model = chosen_model(options)
    if options.lab:
        run_lab(options.lab, model)
    elif options.mcp:
        from home.server import serve  # The SDK is slow to import.

        serve(load_agent().make_tools())
    else:
        terminal.tell(f"النموذج: {options.model or 'المحاكى، وهو قواعد لا نموذج لغوي'}")
        if options.request:
            terminal.answer(load_agent(), model, " ".join(options.request))
        else:
            terminal.chat(load_agent(), model)


try:
    main()
except RemoteError as error:
    sys.exit(terminal.visible(str(error)))
except KeyboardInterrupt:
    sys.exit(130)
