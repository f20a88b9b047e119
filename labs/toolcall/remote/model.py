"""A real model with the simulated model's `respond`."""

import json
from collections.abc import Sequence
from typing import Any

from toolcall.events import emit
from toolcall.formats import Names
from toolcall.remote import settings, transport, wire
from toolcall.remote.errors import RemoteError, malformed, refusal
from toolcall.remote.secret import Secret
from toolcall.shapes import Message, ToolChoice

DEFAULT_SECONDS = 120


class RemoteModel:
    """`RemoteModel("localhost:11434", "qwen3:8b")` goes wherever a `SimulatedModel` does.

    `timeout` is the seconds to wait for one reply. Every failure is a `RemoteError`.
    """

    def __init__(
        self,
        base_url: str,
        model: str,
        api_key: str | None = None,
        *,
        timeout: float | str = DEFAULT_SECONDS,
    ) -> None:
        self.url = settings.read_address(base_url)
        self.model = settings.read_name(model)
        self.timeout = settings.read_seconds(timeout)
        self._key = Secret(settings.read_key(api_key))
        if self._key.is_in(f"{self.url} {self.model}"):
            raise RemoteError(
                "settings", "المفتاح مكتوب في العنوان أو في اسم النموذج. احذفه منهما."
            )

    def __repr__(self) -> str:
        return f"RemoteModel({self.url!r}, {self.model!r})"

    def respond(
        self,
        messages: Sequence[Message],
        tools: Sequence[Any] | None = (),
        *,
        tool_choice: ToolChoice = "auto",
        parallel_tool_calls: bool = True,
    ) -> Message:
        """One assistant message: `tool_calls`, or `content`."""
        definitions = [getattr(tool, "definition", tool) for tool in tools or ()]
        functions = [wire.function_of(definition) for definition in definitions]
        names = Names((function["name"] for function in functions), "chat")
        body = wire.request_body(messages, functions, names, tool_choice, parallel_tool_calls)
        reply = self._ask({"model": self.model, **body, "stream": False})
        message = wire.read_reply(reply, messages, names)
        emit(
            "model",
            model=self.model,
            simulated=False,
            messages=list(messages),
            tools=definitions,
            reply=message,
            choices=[],
        )
        return message

    def post(self, headers: dict[str, str], body: str) -> tuple[int, str]:
        """The reply's status and text. Override it to send some other way."""
        return transport.post(self.url, headers, body, self.timeout)

    def _ask(self, body: dict[str, Any]) -> Any:
        headers = {"Content-Type": "application/json", **self._key.headers()}
        status, text = self.post(headers, json.dumps(body, default=str))
        try:
            reply = self._key.hide(json.loads(text))
        except (ValueError, RecursionError):
            reply = None
        if status != 200 or (isinstance(reply, dict) and reply.get("error")):
            said = wire.error_text(reply, self._key.hide(text))
            raise refusal(status, said, self.url, self.model, bool(self._key))
        if reply is None:
            raise malformed("ليس JSON سليمًا" if text.strip() else "إنه فارغ")
        return reply
