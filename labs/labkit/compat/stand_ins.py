"""Stand-ins let a library import what the browser lacks. Really using one raises."""

from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any, NoReturn


class Unavailable(RuntimeError):
    """Something that cannot work in a browser. The message is Arabic and says what to do."""


def refusing(message: str) -> Callable[..., NoReturn]:
    """A replacement for a function that cannot work here."""

    def refuse(*arguments: Any, **named: Any) -> NoReturn:
        raise Unavailable(message)

    return refuse


def absent(dotted_name: str) -> str:
    package, *rest = dotted_name.split(".")
    subject = f"`{rest[-1]}` من الحزمة `{package}`" if rest else f"`{package}`"
    return f"لا يعمل {subject} في المتصفح. لاستعماله شغّل هذه الشيفرة على جهازك."


class StandIn(type):
    """A class that can be named in annotations, subscripted and subclassed, but never called."""

    stands_for: str

    def __call__(cls, *arguments: Any, **named: Any) -> NoReturn:
        raise Unavailable(absent(cls.stands_for))

    def __getattr__(cls, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return stand_in(f"{cls.stands_for}.{name}")

    def __getitem__(cls, parameters: Any) -> type:
        return cls


def _any_value(cls: type, source: Any, handler: Any) -> dict[str, Any]:
    """Pydantic lets a setting through, so that the error comes from its use and is ours."""
    return {"type": "any"}


@cache
def stand_in(dotted_name: str) -> type:
    module, _, name = dotted_name.rpartition(".")
    # An `except` clause accepts only exception classes.
    is_exception = name.endswith(("Error", "Exception")) or module.endswith("exceptions")
    members = {
        "__module__": module,
        "stands_for": dotted_name,
        "__get_pydantic_core_schema__": classmethod(_any_value),
    }
    return StandIn(name, (Exception,) if is_exception else (), members)


class StandInModule(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return stand_in(f"{self.__name__}.{name}")
