"""`@tool`, which makes a tool of a function."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, overload

from toolcall.tools.base import Function, MethodTool, Tool
from toolcall.tools.callables import source_of


@overload
def tool(
    function: Function, /, *, name: str | None = ..., description: str | None = ...
) -> Tool: ...
@overload
def tool(
    *, name: str | None = ..., description: str | None = ...
) -> Callable[[Function], Tool]: ...
def tool(
    function: Function | None = None, /, *, name: str | None = None, description: str | None = None
) -> Tool | Callable[[Function], Tool]:
    """Make a Tool from a function's name, docstring and type hints."""
    if function is None:
        return lambda function: tool(function, name=name, description=description)
    if inspect.ismethod(function) and isinstance(function.__func__, MethodTool):
        function = function.__func__.__get__(function.__self__)  # `@classmethod` over `@tool`.
    if isinstance(function, Tool):
        described = description or function.description
        return replace(function, name=name or function.name, description=described)
    method = _as_method(function)
    if not (method or callable(function)):
        raise TypeError('يوضع `@tool` فوق دالة. لتغيير الاسم اكتب `@tool(name="...")`.')

    from toolcall.tools.signatures import context_parameters, read_function  # Brings in pydantic.

    source = source_of(method or function)
    own_name = getattr(source, "__name__", name or type(source).__name__)
    summary, parameters, convert = read_function(method or function, own_name)
    if not (description or summary):
        raise ValueError(
            f"الدالة `{own_name}` بلا وصف، والنموذج يختار الأداة من وصفها. "
            "اكتب نص توثيق (docstring) في أولها، أو مرّر `description=`."
        )
    kind = MethodTool if method else Tool
    return kind(
        name or own_name,
        description or summary,
        parameters,
        function,
        convert=convert,
        context_parameters=context_parameters(method or function),
    )


def _as_method(function: Any) -> Function | None:
    """A function of a class body as it will look once bound, or None for any other."""
    if isinstance(function, classmethod):
        return partial(function.__func__, object)
    if not inspect.isfunction(function):
        return None
    owner = function.__qualname__.rpartition(".")[0]
    if not owner or owner.endswith("<locals>"):
        return None
    code = inspect.unwrap(function).__code__
    takes_self = code.co_argcount and code.co_varnames[0] in ("self", "cls")
    return partial(function, None) if takes_self else None
