"""Joins a stream's events into the reply that an unstreamed request would have got."""

import json
from collections.abc import Callable, Collection
from typing import Any

from toolcall.remote.errors import RemoteError, malformed
from toolcall.remote.fragments import Calls
from toolcall.remote.wire import RETURNED, text_of


def is_stream(text: str) -> bool:
    return text.lstrip().startswith(("data:", "event:", "id:", "retry:", ":"))


class Stream:
    """Give it each line as it arrives, then ask for the `reply`. `names` are the offered tools."""

    def __init__(self, names: Collection[str], on_text: Callable[[str], object] | None) -> None:
        self.started = False
        self._on_text = on_text
        self._calls = Calls(names)
        self._texts: dict[str, list[str]] = {"content": []}
        self._kept: dict[str, Any] = {}
        self._data: list[str] = []
        self._finish: Any = None
        self._error: Any = None
        self._done = False

    def feed(self, line: str) -> None:
        self.started = True
        if line.startswith("data:") and not self._done:
            self._data.append(line.removeprefix("data:").strip())
            # Some servers leave out the blank line, so one that is whole does not wait for it.
            if len(self._data) == 1:
                self._dispatch()
        elif not line.strip() and self._data:
            self._dispatch()
            if self._data:
                raise malformed("في البث حدث ليس JSON سليمًا")

    def reply(self) -> dict[str, Any]:
        if self._error:
            return {"error": self._error}
        if not (self._done or self._finish):
            message = "انقطع البث قبل أن يكتمل رد النموذج، فلم يُنفَّذ منه شيء. أعد المحاولة."
            raise RemoteError("cut", message)
        said = {key: "".join(pieces) for key, pieces in self._texts.items()}
        whole = {**self._kept, **said, "tool_calls": self._calls.whole()}
        return {"choices": [{"message": whole, "finish_reason": self._finish}]}

    def _dispatch(self) -> None:
        text = "\n".join(self._data)
        self._done = text == "[DONE]"
        try:
            event = {} if self._done or not text else json.loads(text)
        except (ValueError, RecursionError):
            return
        self._data = []
        choices = event.get("choices") or [{}] if isinstance(event, dict) else None
        choice = choices[0] if isinstance(choices, list) else None
        if not isinstance(choice, dict) or not isinstance(delta := choice.get("delta") or {}, dict):
            raise malformed("في البث حدث بلا `choices[0].delta`")
        self._error = self._error or event.get("error") or choice.get("error")
        self._finish = choice.get("finish_reason") or self._finish
        self._add(delta)

    def _add(self, delta: dict[str, Any]) -> None:
        if text := text_of(delta.get("content") or delta.get("refusal")):
            self._texts["content"].append(text)
            if self._on_text:
                self._on_text(text)
        for key in RETURNED:
            if isinstance(value := delta.get(key), str):
                self._texts.setdefault(key, []).append(value)
            elif isinstance(value, list) and isinstance(self._kept.get(key), list):
                self._kept[key] += value
            elif value:
                self._kept[key] = value
        if not isinstance(fragments := delta.get("tool_calls") or [], list):
            raise malformed("الحقل `tool_calls` ليس قائمة")
        for fragment in fragments:
            self._calls.add(fragment)
