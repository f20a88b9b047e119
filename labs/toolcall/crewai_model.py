"""The simulated model as a CrewAI LLM."""

import math
from collections.abc import Sequence
from typing import Any

from crewai import BaseLLM
from pydantic import BaseModel, PrivateAttr, ValidationError

from toolcall.formats.extras import Extras, extras_of, with_extras
from toolcall.formats.structured import structured_text
from toolcall.model.simulated import given_or_simulated
from toolcall.shapes import Definition, Message, Model

# CrewAI adds marks of its own to a message, which no provider takes.
_MESSAGE_KEYS = ("role", "content", "name", "tool_calls", "tool_call_id")


class SimulatedLLM(BaseLLM):  # type: ignore[misc]
    """Goes wherever CrewAI takes an LLM, such as `Agent(..., llm=SimulatedLLM())`.

    `model` is any object with a `respond` method. Without one, a `SimulatedModel` is made from
    `seed` and the options that it takes (`faults`, `obeys_results`).
    """

    _responder: Model = PrivateAttr()
    # CrewAI keeps only a reply's calls, so the rest waits here under the first call's id.
    _extras: dict[str, Extras | None] = PrivateAttr(default_factory=dict)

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
        from_task: Any = None,
        response_model: type[BaseModel] | None = None,
        **__: Any,
    ) -> str | list[dict[str, Any]]:
        """Return the calls for CrewAI to run, or the text that ends the task."""
        if isinstance(messages, str):
            messages = [{"role": "user", "content": messages}]
        history = [self._chat_message(message) for message in messages]
        shape = response_model or _output_shape(from_task)
        if tools or shape is None:
            reply = self._responder.respond(history, tools or [])
            if calls := reply.get("tool_calls"):
                self._extras[calls[0]["id"]] = extras_of(reply)
                return list(calls)
            text: str = reply.get("content") or ""
            if shape is None or _fits(text, shape):
                return text
        return structured_text(self._responder, history, shape.model_json_schema())

    async def acall(self, *arguments: Any, **named: Any) -> str | list[dict[str, Any]]:
        return self.call(*arguments, **named)

    def _chat_message(self, message: Message) -> Message:
        calls = message.get("tool_calls")
        plain = {key: message[key] for key in _MESSAGE_KEYS if key in message}
        return with_extras(plain, self._extras.get(calls[0]["id"]) if calls else None)


def _output_shape(task: Any) -> type[BaseModel] | None:
    return (task.output_pydantic or task.output_json) if task else None


def _fits(text: str, shape: type[BaseModel]) -> bool:
    try:
        shape.model_validate_json(text)
    except ValidationError:
        return False
    return True
