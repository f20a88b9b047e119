"""Turns what a function returns into the text that a model reads."""

import dataclasses
import inspect
import json
import math
import sys
from collections.abc import Awaitable, Mapping, Set
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import PurePath
from typing import Any
from uuid import UUID


def result_text(value: Any) -> str:
    """Text stays as it is. Anything else becomes JSON, with Arabic left readable."""
    text = value if isinstance(value, str) else json.dumps(_plain(value), ensure_ascii=False)
    # Half of a surrogate pair cannot be sent anywhere.
    return text.encode(errors="backslashreplace").decode()


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return _plain(value.value)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Set):
        return sorted(map(_plain, value), key=str)
    if isinstance(value, list | tuple | range):
        return [_plain(item) for item in value]
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal | PurePath | UUID | timedelta):
        return str(value)
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return _plain(dataclasses.asdict(value))
    # An unknown object's repr could hold anything, a password included.
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


def settled(value: Any) -> Any:
    """Wait for the result of an async function."""
    if not inspect.isawaitable(value):
        return value

    import asyncio

    async def wait(awaitable: Awaitable[Any]) -> Any:
        return await awaitable

    # A browser has no threads, and there `asyncio.run` can be nested.
    if sys.platform == "emscripten" or asyncio._get_running_loop() is None:
        return asyncio.run(wait(value))

    from concurrent.futures import ThreadPoolExecutor

    # The caller is inside an event loop, and a thread can have only one.
    with ThreadPoolExecutor(max_workers=1) as thread:
        return thread.submit(asyncio.run, wait(value)).result()
