"""The door between the page and Python: calls come in by name, and events stream out."""

import inspect
import traceback
from collections.abc import Callable
from importlib import import_module

# Bound now, since a learner's code may replace what is in the json module.
from json import dumps, loads
from json.encoder import encode_basestring_ascii
from typing import Any

_send: Callable[[str], object] | None = None


def emit(event: dict[str, Any]) -> None:
    """Send an event to the page at once. Outside a call from the page, nobody is listening."""
    if _send is not None:
        _send(_to_json(event))


def emit_output(text: str) -> None:
    """The same for printed text, by a quicker way, since each write is an event."""
    if _send is not None:
        _send(f'{{"type":"output","text":{encode_basestring_ascii(text)}}}')


async def dispatch(target: str, arguments: str, send: Callable[[str], object] | None = None) -> str:
    """Call "module:function" with JSON keyword arguments. Returns JSON: `value` or `error`."""
    global _send
    _send = send
    try:
        module, _, name = target.partition(":")
        value = getattr(import_module(module), name)(**loads(arguments))
        return _to_json({"value": await value if inspect.isawaitable(value) else value})
    except BaseException as error:  # Even SystemExit: the page is waiting for an answer.
        traceback.print_exc()
        return _to_json({"error": f"{type(error).__name__}: {error}"})
    finally:
        _send = None


def _to_json(value: object) -> str:
    try:
        return dumps(value, allow_nan=False)
    except ValueError:
        # JSON has no NaN or Infinity, so they travel as text.
        return dumps(loads(dumps(value), parse_constant=str))
