"""A model for checks: it makes the calls that it is given, so a scenario is exact."""

import json
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from toolcall.shapes import Definition, Message

# A tool's name, and its arguments: a dict, or text to send as it is.
Call = tuple[str, dict[str, Any] | str]


class ScriptedModel:
    """Plays one list of calls a turn, then answers. It keeps what it was sent."""

    def __init__(self, *turns: Sequence[Call], answer: str = "انتهيت.") -> None:
        self.answer = answer
        self.turns = [
            [_written(call, f"call_{turn}_{place}") for place, call in enumerate(calls, start=1)]
            for turn, calls in enumerate(turns, start=1)
        ]
        self.seen: list[list[Message]] = []
        self.offered: list[Definition] = []
        self.choices: list[object] = []

    @property
    def results(self) -> list[Any]:
        """The content of each tool message in the last conversation that it saw."""
        last = self.seen[-1] if self.seen else []
        return [message.get("content") for message in last if message.get("role") == "tool"]

    @property
    def calls_kept(self) -> bool:
        """Whether the last conversation that it saw holds each call that it had made."""
        last = self.seen[-1] if self.seen else []
        kept = [message["tool_calls"] for message in last if message.get("tool_calls")]
        return kept == self.turns[: len(self.seen) - 1]

    def respond(
        self, messages: Sequence[Message], tools: Sequence[Definition], **options: Any
    ) -> Message:
        self.seen.append(list(messages))
        self.offered = [getattr(tool, "definition", tool) for tool in tools]
        self.choices.append(options.get("tool_choice", "auto"))
        if len(self.seen) > len(self.turns):
            return {"role": "assistant", "content": self.answer}
        # Real models often write a few words beside their calls.
        calls = deepcopy(self.turns[len(self.seen) - 1])
        return {"role": "assistant", "content": "لحظة من فضلك.", "tool_calls": calls}


def _written(call: Call, call_id: str) -> Message:
    name, arguments = call
    text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": text}}
