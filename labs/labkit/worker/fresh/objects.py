"""Remembers the attributes and containers that a program can reach by the names it spells."""

import sys
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from operator import is_
from types import ModuleType
from typing import Any

from labkit.worker.fresh.spelling import Spelling

MOST_OBJECTS = 20_000
_CONTAINERS = {list, set, deque, dict, defaultdict, OrderedDict, Counter}
_PLAIN = {str, bytes, int, float, bool, type(None)}
# The import system's own records, and the streams, which each run sets for itself.
_LEFT_ALONE = {"modules", "meta_path", "path_importer_cache", "stdout", "stderr"}
_ABSENT = object()


class Watcher:
    def __init__(self, spelling: Spelling, on_undo: Callable[[Callable[[], None]], None]) -> None:
        self._names = spelling.names - _LEFT_ALONE
        self._assigned = spelling.assigned - _LEFT_ALONE
        self._on_undo = on_undo
        self._seen: dict[int, object] = {}
        if "modules" in spelling.names:
            for name in spelling.texts - {"__main__", "learner"}:
                on_undo(partial(_restore_module, name, sys.modules.get(name, _ABSENT)))
        self.imported(spelling.names | spelling.texts, [])

    def imported(self, modules: Iterable[str], values: list[object]) -> None:
        waiting = deque(values)
        for name in modules:
            while name in sys.modules:
                waiting.append(sys.modules[name])
                name = name.rpartition(".")[0]
        while waiting and len(self._seen) < MOST_OBJECTS:
            value = waiting.popleft()
            if type(value) not in _PLAIN and id(value) not in self._seen:
                self._seen[id(value)] = value
                waiting.extend(self._remember(value))

    def _remember(self, value: Any) -> Iterable[object]:
        """Returns what can be reached from the value."""
        if type(value) in _CONTAINERS:
            self._on_undo(partial(_refill, value, value.copy()))
            return value.values() if isinstance(value, dict) else value
        if type(value) is tuple:
            return value
        namespace = _namespace(value)
        for name in self._assigned:
            if namespace is not None:
                self._on_undo(partial(_rebind, value, name, namespace.get(name, _ABSENT)))
        return [namespace[name] for name in self._names if name in namespace] if namespace else []


def _namespace(value: object) -> Mapping[str, Any] | None:
    """Read without running the object's own code, as a lazy module or a proxy would."""
    reader: Any = type if issubclass(type(value), type) else object
    try:
        namespace: Mapping[str, Any] = reader.__getattribute__(value, "__dict__")
    except (AttributeError, TypeError):
        return None
    return namespace


def _rebind(owner: Any, name: str, before: object) -> None:
    namespace: Any = _namespace(owner)
    now = namespace.get(name, _ABSENT)
    if now is before or (before is _ABSENT and _is_imported(now)):
        return
    if isinstance(owner, type):
        if before is _ABSENT:
            type.__delattr__(owner, name)
        else:
            type.__setattr__(owner, name, before)
    elif before is _ABSENT:
        del namespace[name]
    else:
        namespace[name] = before


def _refill(container: Any, before: Any) -> None:
    def items(of: Any) -> list[object]:
        return [*of, *of.values()] if isinstance(of, dict) else [*of]

    if len(container) != len(before) or not all(map(is_, items(container), items(before))):
        container.clear()
        (container.extend if isinstance(container, list | deque) else container.update)(before)


def _restore_module(name: str, before: Any) -> None:
    if before is not _ABSENT:
        sys.modules[name] = before
    elif not _is_imported(sys.modules.get(name)):
        sys.modules.pop(name, None)


def _is_imported(value: object) -> bool:
    return isinstance(value, ModuleType) and vars(value).get("__spec__") is not None
