"""Gives any `ask` a memory, by standing between it and its model."""

from collections.abc import Callable, Sequence
from typing import Any

from toolcall.results import settled
from toolcall.shapes import Definition, Message, Model

# An exchange is a request and all that followed it, so dropping one parts no call from its result.
KEPT_EXCHANGES = 5


class Conversation:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.exchanges: list[list[Message]] = []
        self.current: list[Message] = []

    def respond(
        self, messages: Sequence[Message], tools: Sequence[Definition] = (), **options: Any
    ) -> Message:
        system = [message for message in messages if message["role"] == "system"]
        self.current = [message for message in messages if message["role"] != "system"]
        history = [message for exchange in self.exchanges for message in exchange]
        return self.model.respond([*system, *history, *self.current], tools, **options)

    def send(self, ask: Callable[..., Any], request: str, approve: Callable[..., object]) -> str:
        """`ask` gets the new request alone, so its guards trust nothing from an earlier one."""
        self.current = [{"role": "user", "content": request}]
        answer = str(settled(ask(self, request, approve)))
        self.exchanges.append([*self.current, {"role": "assistant", "content": answer}])
        del self.exchanges[:-KEPT_EXCHANGES]
        return answer
