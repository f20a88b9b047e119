"""`@tool`, which makes a tool of a function."""

from collections.abc import Callable
from dataclasses import replace
from typing import overload

from toolcall.tools.base import Function, Tool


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
    if isinstance(function, Tool):
        described = description or function.description
        return replace(function, name=name or function.name, description=described)
    if not callable(function):
        raise TypeError('يوضع `@tool` فوق دالة. لتغيير الاسم اكتب `@tool(name="...")`.')

    from toolcall.tools.signatures import read_function  # Brings in pydantic.

    own_name = getattr(function, "__name__", name or "")
    summary, parameters, convert = read_function(function, own_name)
    if not (description or summary):
        raise ValueError(
            f"الدالة `{own_name}` بلا وصف، والنموذج يختار الأداة من وصفها. "
            "اكتب نص توثيق (docstring) في أولها، أو مرّر `description=`."
        )
    return Tool(name or own_name, description or summary, parameters, function, convert=convert)
