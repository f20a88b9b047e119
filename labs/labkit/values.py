"""Writes a learner's values as short text."""

import reprlib
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from labkit.worker.output import capturing

LONGEST_VALUE = 600
_DEFINITIONS = (ModuleType, type, FunctionType, BuiltinFunctionType, MethodType)


class _Short(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.fillvalue = "…"
        self.maxlevel = 5
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 12
        self.maxstring = 160
        self.maxother = LONGEST_VALUE

    def repr_dict(self, value: dict[Any, Any], level: int) -> str:
        """In the dict's own order, where reprlib would sort it."""
        if value and level <= 0:
            return "{…}"
        pairs = [
            f"{self.repr1(key, level - 1)}: {self.repr1(item, level - 1)}"
            for key, item in islice(value.items(), self.maxdict)
        ]
        return "{" + ", ".join(pairs + ["…"] * (len(value) > self.maxdict)) + "}"

    def repr_instance(self, value: Any, level: int) -> str:
        """An object with no `__repr__` shows its attributes, and not its address."""
        kind: Any = type(value)
        if kind.__repr__ is not object.__repr__:
            return super().repr_instance(value, level)
        attributes = getattr(value, "__dict__", {}) if level > 0 else {}
        public = [(name, item) for name, item in attributes.items() if not name.startswith("_")]
        shown = [f"{name}={self.repr1(item, level - 2)}" for name, item in public[: self.maxdict]]
        return f"{kind.__name__}({', '.join(shown) or '…'})"


_SHORT = _Short()


def is_data(name: str, value: object) -> bool:
    """Whether it is worth showing, as a module, a class, a function or a type hint is not."""
    kind = type(value)
    is_definition = issubclass(kind, _DEFINITIONS) or kind.__module__ in ("typing", "__future__")
    return name.isidentifier() and not name.startswith("__") and not is_definition


def shown(value: object) -> str:
    try:
        # A learner's own `__repr__` may print, or fail.
        with capturing(streamed=False):
            text = _SHORT.repr(value)
    except BaseException:
        return f"{type(value).__name__}(…)"
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"
