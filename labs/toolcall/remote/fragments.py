"""Decides which streamed call a fragment belongs to.

OpenAI numbers each call. Other servers give every call index 0 or none, repeat an id or a name,
or interleave the pieces, so the index, the id, the name and the JSON so far are all evidence.
"""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from toolcall.remote.errors import RemoteError, malformed
from toolcall.remote.wire import is_object

MAX_CALLS = 1000


@dataclass
class _Call:
    index: Any
    key: Any
    name: str = ""
    arguments: str = ""
    extra: dict[str, Any] = field(default_factory=dict)
    # It was given a piece that another unfinished call could have owned.
    guessed: bool = False

    @property
    def is_whole(self) -> bool:
        return self.arguments.rstrip().endswith("}") and is_object(self.arguments)


class Calls:
    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self._calls: list[_Call] = []

    def add(self, fragment: Any) -> None:
        function = fragment.get("function") or {} if isinstance(fragment, dict) else None
        if not isinstance(function, dict):
            raise malformed("في البث استدعاء لا يمكن قراءته")
        name, piece = str(function.get("name") or ""), function.get("arguments")
        if not isinstance(piece, str):
            piece = "" if piece is None else json.dumps(piece, ensure_ascii=False)
        index, key = fragment.get("index"), fragment.get("id") or None
        call = self._owner(index, key, name)
        if call and piece.lstrip().startswith("{") and call.is_whole:
            if call.arguments == "{}" and not name:
                call.arguments = ""  # It only held the place.
            elif piece == call.arguments and key and key == call.key:
                piece = ""  # The whole call, said again at its end.
            elif call.guessed and not name:
                raise _tangled()
            else:
                name = name or call.name
                call = None
        if call is None:
            if len(self._calls) == MAX_CALLS:
                raise malformed(f"عدد استدعاءاته أكبر من {MAX_CALLS}")
            self._calls.append(call := _Call(index, key))
        call.key = call.key or key
        call.name += "" if name == call.name else name
        call.arguments += piece
        ours = ("index", "id", "type", "function")
        call.extra |= {key: value for key, value in fragment.items() if value and key not in ours}

    def whole(self) -> list[dict[str, Any]]:
        if any(call.guessed and not call.is_whole for call in self._calls):
            raise _tangled()
        return [
            {
                **call.extra,
                "id": call.key,
                "function": {"name": call.name or None, "arguments": call.arguments},
            }
            for call in self._calls
        ]

    def _owner(self, index: Any, key: Any, name: str) -> _Call | None:
        """The call that a fragment continues, or None if it opens one."""
        near = [call for call in self._calls if index is None or call.index in (index, None)]
        if not near and not name and self._calls and self._calls[-1].name and not key:
            # Some servers count the pieces and not the calls. Others open a call with no name.
            last = self._calls[-1]
            return None if last.is_whole else last
        known = [call for call in near if key and call.key == key]
        if name:
            pool = known or [call for call in near if not (key and call.key)]
            return next((call for call in reversed(pool) if self._is_named(call, name)), None)
        if known or not near:
            return known[-1] if known else None
        if len(near) > 1 and not near[-1].guessed:
            near[-1].guessed = not near[-2].is_whole
        return near[-1]

    def _is_named(self, call: _Call, name: str) -> bool:
        """Whether `name` repeats the call's name, or is the next part of it."""
        if call.name in ("", name):
            return True
        joined = call.name + name
        is_new = call.arguments or (call.name in self._names and name in self._names)
        return not is_new and any(known.startswith(joined) for known in self._names)


def _tangled() -> RemoteError:
    return RemoteError(
        "malformed",
        "خلط الخادم في البث قطع عدة استدعاءات، بلا رقم أو معرّف يميّز بينها. اطلب الرد بلا بث.",
    )
