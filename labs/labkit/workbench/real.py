"""Puts one of the workbench's requests to the learner's real model."""

from typing import Any

from labkit.real_model import connect, failure
from labkit.workbench.bench import read_bench
from labkit.workbench.lessons import definition
from toolcall.remote import RemoteError


def ask(settings: Any, bench: dict[str, Any], text: str, expected: int | None) -> dict[str, Any]:
    """The tools that it called. It is right when it calls the expected one and no other."""
    tools = read_bench(bench).tools
    definitions = [definition(*tool) for tool in tools]
    try:
        reply = connect(settings).respond([{"role": "user", "content": text}], definitions)
    except RemoteError as error:
        # A long-winded model has made its choice before it runs out of tokens.
        if error.cause != "length" or error.partial is None:
            return {"failure": failure(error)}
        reply = error.partial
    called = list(dict.fromkeys(call["function"]["name"] for call in reply.get("tool_calls") or []))
    wanted = [] if expected is None else [tools[expected][0]]
    return {"failure": None, "called": called, "right": called == wanted}
