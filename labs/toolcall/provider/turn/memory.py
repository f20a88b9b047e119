"""What the provider remembers between requests, within a fixed size."""

import json
from collections import OrderedDict
from typing import Any

from toolcall.provider.turn.shapes import as_json

MAX_CHARACTERS = 32_000_000
# What an entry costs beside its text, so that many small ones are bounded too.
_OVERHEAD = 200


class Memory:
    """JSON values by name. The one that was used longest ago goes first."""

    def __init__(self, limit: int = MAX_CHARACTERS) -> None:
        self._texts: OrderedDict[str, str] = OrderedDict()
        self._room = limit

    def get(self, name: str) -> Any:
        if name not in self._texts:
            return None
        self._texts.move_to_end(name)
        return json.loads(self._texts[name])

    def put(self, name: str, value: Any) -> None:
        self.forget(name)
        self._texts[name] = as_json(value)
        self._room -= len(self._texts[name]) + _OVERHEAD
        while self._room < 0:
            self.forget(next(iter(self._texts)))

    def forget(self, name: str) -> None:
        if name in self._texts:
            self._room += len(self._texts.pop(name)) + _OVERHEAD
