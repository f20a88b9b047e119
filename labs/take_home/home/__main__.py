"""Starts what the command line asked for."""

import json
import os
import re
import runpy
import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from home import terminal
from home.conversation import Conversation
from home.loading import load_agent, run_file
from home.options import KEY_VARIABLE, parse
from home.sdks import sdk_model
from toolcall import SimulatedModel
from toolcall.model import answering_with
from toolcall.provider import simulate
from toolcall.remote import RemoteError, RemoteModel
from toolcall.shapes import Model

TELEMETRY_OFF = Path(__file__).with_name("telemetry-off.json")
# Which environment has a package, by its name up to the first dot or underscore.
FRAMEWORKS = {
    **dict.fromkeys(("openai", "anthropic", "google", "agents", "pydantic"), "sdks"),
    **dict.fromkeys(("httpx", "opentelemetry", "pytest"), "sdks"),
    **dict.fromkeys(("langchain", "langgraph", "fastmcp"), "langchain"),
    **dict.fromkeys(("crewai", "pypdf"), "crewai"),
}


def chosen_model(options: Namespace) -> Model:
    if options.sdk:
        return sdk_model(options.sdk, options.model, options.base_url)
    if not options.model:
        return SimulatedModel()
    return RemoteModel(options.base_url, options.model, os.environ.get(KEY_VARIABLE))


def run_lab(options: Namespace, model: Model) -> None:
    sys.argv = [str(options.lab)]
    try:
        with answering_with(model), ExitStack() as stack:
            if options.framework in ("sdks", "langchain") and not options.live:
                terminal.tell("يجيب المزوّد المحاكى عن طلبات الحزم. لتذهب إلى مزوّدها أضف --live")
                stack.enter_context(simulate())
            run_file(options.lab, "__main__")
    except ModuleNotFoundError as error:
        framework = FRAMEWORKS.get(re.split(r"[._]", str(error.name))[0])
        if framework in (None, options.framework):
            raise
        sys.exit(f"يحتاج الملف إلى {error.name}. أضف إلى الأمر: --with {framework}")


def main() -> None:
    options = parse()
    for name, value in json.loads(TELEMETRY_OFF.read_bytes()).items():
        os.environ.setdefault(name, value)
    model = chosen_model(options)
    if options.lab:
        run_lab(options, model)
    elif options.provider:
        sys.argv[1:] = [] if options.port is None else ["--port", str(options.port)]
        runpy.run_module("toolcall.provider", run_name="__main__")
    elif options.mcp:
        from home.server import serve  # The SDK is slow to import.

        serve(load_agent().make_tools())
    else:
        terminal.tell(f"النموذج: {options.model or 'المحاكى، وهو قواعد لا نموذج لغوي'}")
        conversation = Conversation(terminal.Watched(model))
        if options.request:
            terminal.answer(load_agent(), conversation, " ".join(options.request))
        else:
            terminal.chat(load_agent(), conversation)


try:
    main()
except RemoteError as error:
    sys.exit(terminal.visible(str(error)))
except KeyboardInterrupt:
    sys.exit(130)
