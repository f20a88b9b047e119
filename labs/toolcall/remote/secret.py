"""Holds a key so that printing cannot show it, and takes it out of what a server says."""

import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlsplit

HIDDEN = "[المفتاح]"
# A shorter key could be a part of any word, so it is hidden only where it stands alone.
_DISTINCT = 8
# A shorter key is a placeholder, such as "1". Hiding it would only spoil replies.
_SHORTEST = 4


class Secret:
    __slots__ = ("_key", "_pattern")

    def __init__(self, key: str) -> None:
        self._key = key
        escaped = json.dumps(key)[1:-1]
        spellings = {key, escaped, escaped.replace("/", r"\/"), quote(key, safe="")}
        pattern = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        self._pattern = pattern if len(key) >= _DISTINCT else rf"(?<!\w)(?:{pattern})(?!\w)"

    def __bool__(self) -> bool:
        return bool(self._key)

    def __repr__(self) -> str:
        return HIDDEN

    def headers(self, url: str = "") -> dict[str, str]:
        if not self._key:
            return {}
        # Azure's older addresses take a key only in a header of their own.
        older = urlsplit(url).query and "/deployments/" in url
        return {"Authorization": f"Bearer {self._key}", **({"api-key": self._key} if older else {})}

    def is_in(self, text: str) -> bool:
        return len(self._key) >= _DISTINCT and self._key.lower() in text.lower()

    def hiding(self, show: Callable[[str], object]) -> Callable[..., None]:
        """`show` for a text in pieces. What could be the start of the key waits for the next."""
        held = ""

        def feed(piece: str, *, last: bool = False) -> None:
            nonlocal held
            text = self.hide(held + piece)
            starts = range(max(len(text) - len(self._key), 0), len(text))
            ends = (at for at in starts if not last and self._key.startswith(text[at:]))
            end = next(ends, len(text))
            held = text[end:]
            if end:
                show(text[:end])

        return feed

    def hide(self, value: Any) -> Any:
        """The same JSON value, without the key in any of its strings."""
        if isinstance(value, str) and len(self._key) >= _SHORTEST:
            return re.sub(self._pattern, HIDDEN, value)
        if isinstance(value, list):
            return [self.hide(item) for item in value]
        if isinstance(value, dict):
            # A short key could be the name of one of the reply's own fields.
            return {
                self.hide(name) if self.is_in(name) else name: self.hide(item)
                for name, item in value.items()
            }
        return value
