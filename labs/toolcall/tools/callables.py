"""Looks through a partial, a method or a callable object to the function that describes it."""

import inspect
import sys
from collections.abc import Iterator
from functools import partial
from types import FrameType, SimpleNamespace
from typing import Any, get_type_hints

from toolcall.tools.base import Function, Tool


def source_of(function: Any) -> Any:
    """What holds the name and the docstring."""
    while isinstance(function, partial | Tool) and "__doc__" not in vars(function):
        function = function.func if isinstance(function, partial) else function.function
    return function


def docstring_of(function: Function) -> str:
    source = source_of(function)
    is_object = not (inspect.isclass(source) or inspect.isroutine(source))
    own_call = is_object and inspect.isfunction(type(source).__call__)
    return source.__doc__ or (own_call and source.__call__.__doc__) or ""


def open_parameters(function: Function) -> list[inspect.Parameter]:
    """Those left for the model. What a partial has bound, such as a key, is not its to set."""
    if isinstance(function, Tool):
        return open_parameters(function.function)
    if not isinstance(function, partial):
        return list(inspect.signature(function).parameters.values())
    rest = open_parameters(function.func)[len(function.args) :]
    return [parameter for parameter in rest if parameter.name not in function.keywords]


def hints_of(function: Function) -> dict[str, Any]:
    """The open parameters' hints. The others, and the result's, need not be resolvable."""
    source = inspect.unwrap(source_of(function))
    if inspect.isclass(source):
        return get_type_hints(source, include_extras=True)
    source = source if inspect.isroutine(source) else source.__call__
    written = {
        parameter.name: parameter.annotation
        for parameter in open_parameters(function)
        if parameter.annotation is not parameter.empty
    }
    names = {name: value for scope in _scopes(source) for name, value in scope.items()}
    holder = SimpleNamespace(__annotations__=written)
    return get_type_hints(holder, getattr(source, "__globals__", {}), names, include_extras=True)


def _scopes(function: Any) -> Iterator[Any]:
    """The functions and classes around a definition that are still running, outermost first.

    A hint written as text, as under `from __future__ import annotations`, keeps no link to them.
    """
    frames = []
    frame: FrameType | None = sys._getframe()
    while frame:
        encloses = function.__qualname__.startswith(f"{frame.f_code.co_qualname}.")
        if encloses and frame.f_globals is getattr(function, "__globals__", None):
            frames.append(frame)
        frame = frame.f_back
    return (frame.f_locals for frame in reversed(frames))
