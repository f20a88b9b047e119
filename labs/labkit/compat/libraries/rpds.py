"""The persistent collections that jsonschema takes from `rpds`, which has no browser wheel.

Each change copies. That is enough here: a registry holds a few dozen schemas.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any


class HashTrieMap(Mapping[Any, Any]):
    def __init__(self, items: Any = (), **named: Any) -> None:
        self._items = dict(items, **named)

    @classmethod
    def convert(cls, items: Any) -> "HashTrieMap":
        return items if isinstance(items, cls) else cls(items)

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return f"HashTrieMap({self._items!r})"

    def insert(self, key: Any, value: Any) -> "HashTrieMap":
        return self.update({key: value})

    def update(self, *others: Any, **named: Any) -> "HashTrieMap":
        changed = HashTrieMap(self._items)
        for other in (*others, named):
            changed._items.update(other)
        return changed

    def remove(self, key: Any) -> "HashTrieMap":
        changed = HashTrieMap(self._items)
        del changed._items[key]
        return changed

    def discard(self, key: Any) -> "HashTrieMap":
        return self.remove(key) if key in self._items else self


class HashTrieSet(frozenset[Any]):
    def insert(self, value: Any) -> "HashTrieSet":
        return self.update([value])

    def update(self, *others: Iterable[Any]) -> "HashTrieSet":
        return HashTrieSet(self.union(*others))

    def discard(self, value: Any) -> "HashTrieSet":
        return HashTrieSet(self - {value})

    def remove(self, value: Any) -> "HashTrieSet":
        if value not in self:
            raise KeyError(value)
        return self.discard(value)


class List(tuple[Any, ...]):
    def push_front(self, value: Any) -> "List":
        return List((value, *self))
