"""The shapes that everything shares: plain dicts, as in OpenAI's Chat Completions."""

from collections.abc import Sequence
from typing import Any, Protocol

Message = dict[str, Any]
Definition = dict[str, Any]
Schema = dict[str, Any]
ToolChoice = str | dict[str, Any]


class Model(Protocol):
    """Anything that answers a conversation with one assistant message."""

    def respond(
        self,
        messages: Sequence[Message],
        tools: Sequence[Definition],
        *,
        tool_choice: ToolChoice = "auto",
        parallel_tool_calls: bool = True,
    ) -> Message: ...
