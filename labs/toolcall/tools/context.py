"""Marks a parameter that the application fills, and that the model never sees."""

from typing import Annotated, Any, TypeVar, get_args

_Value = TypeVar("_Value")
_FROM_APPLICATION = object()

# `user: ToolContext[User]` gets what was passed as `context=`.
ToolContext = Annotated[_Value, _FROM_APPLICATION]


def is_context(hint: Any) -> bool:
    """Also inside a union, so that `ToolContext[User] | None` is not offered to the model."""
    return any(part is _FROM_APPLICATION or is_context(part) for part in get_args(hint))
