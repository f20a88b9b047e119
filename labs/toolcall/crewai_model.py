"""The simulated model as a CrewAI LLM."""

import math
import re
from collections.abc import Sequence
from typing import Any

from crewai import BaseLLM
from crewai.utilities.i18n import I18N_DEFAULT
from pydantic import PrivateAttr

from toolcall.model.simulated import given_or_simulated
from toolcall.shapes import Definition, Message, Model

# What CrewAI adds to a conversation to steer an LLM. It is not what the user asked.
_NUDGES = (I18N_DEFAULT.slice("post_tool_reasoning"), I18N_DEFAULT.errors("force_final_answer"))
_TASK = re.compile(
    r"Current Task: (?P<description>.*?)"
    r"(?:\s*This is the expected criteria for your final answer: .*?)?"
    r"(?:\s*This is the context you're working with:\s*(?P<context>.*?))?"
    r"(?:\s*Provide your complete response:)?\s*\Z",
    re.DOTALL,
)


class SimulatedLLM(BaseLLM):  # type: ignore[misc]
    """Goes wherever CrewAI takes an LLM, such as `Agent(..., llm=SimulatedLLM())`.

    `model` is any object with a `respond` method. Without one, a `SimulatedModel` is made from
    `seed` and the options that it takes (`faults`, `obeys_results`).
    """

    _responder: Model = PrivateAttr()

    def __init__(
        self,
        model: Any = None,
        seed: int = 0,
        *,
        faults: Sequence[str] = (),
        obeys_results: bool = False,
        **fields: Any,
    ) -> None:
        model = given_or_simulated(model, seed, faults, obeys_results)
        super().__init__(model="simulated", provider="toolcall", seed=seed, **fields)
        self._responder = model

    def supports_function_calling(self) -> bool:
        return True

    def get_input_tokens_count(self, messages: str | list[Message], *_: Any, **__: Any) -> int:
        """CrewAI's own estimate, without the warning that it logs on every turn."""
        texts = [messages] if isinstance(messages, str) else [m.get("content") for m in messages]
        return math.ceil(sum(len(str(text or "")) for text in texts) / 4)

    def call(
        self,
        messages: str | list[Message],
        tools: list[Definition] | None = None,
        *_: Any,
        **__: Any,
    ) -> str | list[dict[str, Any]]:
        """Return the calls for CrewAI to run, or the text that ends the task."""
        if isinstance(messages, str):
            messages = [{"role": "user", "content": messages}]
        reply = self._responder.respond(_chat_messages(messages), tools or [])
        return reply.get("tool_calls") or reply.get("content") or ""

    async def acall(self, *arguments: Any, **named: Any) -> str | list[dict[str, Any]]:
        return self.call(*arguments, **named)


def _chat_messages(messages: Sequence[Message]) -> list[Message]:
    """The conversation without the English that CrewAI wraps around a task."""
    plain: list[Message] = []
    for message in messages:
        content = message.get("content")
        task = _TASK.search(content) if message["role"] == "user" and content else None
        if task:
            context = f"\n\nالسياق:\n{task['context']}" if task["context"] else ""
            plain.append({"role": "user", "content": task["description"].strip() + context})
        elif content not in _NUDGES:
            keys = ("role", "content", "name", "tool_calls", "tool_call_id")
            plain.append({key: message[key] for key in keys if key in message})
    return plain
