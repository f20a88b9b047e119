"""A real model with the simulated model's `respond`."""

import json
import re
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from toolcall.events import emit
from toolcall.formats import Names
from toolcall.remote import settings, transport, wire
from toolcall.remote.errors import RemoteError, malformed, refusal
from toolcall.remote.secret import Secret
from toolcall.remote.streaming import Stream, is_stream
from toolcall.shapes import Message, ToolChoice

DEFAULT_SECONDS = 120
# Only a reply that says how long to wait is retried.
MAX_RETRIES = 2
MAX_WAIT_SECONDS = 20


class RemoteModel:
    """`RemoteModel("localhost:11434", "qwen3:8b")` goes wherever a `SimulatedModel` does.

    `timeout` is the seconds to wait for one reply. Every failure is a `RemoteError`.
    `extra_body` is added to each request, and a None in it takes that field out.
    With `stream`, the reply comes in pieces. `on_text` asks for that too, and is given each piece
    of text as it arrives. Either way `respond` returns the whole message.
    """

    def __init__(
        self,
        base_url: str,
        model: str,
        api_key: str | None = None,
        *,
        timeout: float | str = DEFAULT_SECONDS,
        extra_body: Mapping[str, Any] | str | None = None,
        stream: bool = False,
        on_text: Callable[[str], object] | None = None,
    ) -> None:
        self.url = settings.read_address(base_url)
        self.model = settings.read_name(model)
        self.timeout = settings.read_seconds(timeout)
        self.extra_body = settings.read_extra(extra_body)
        self.stream = stream
        self.on_text = on_text
        self._key = Secret(settings.read_key(api_key))
        if self._key.is_in(f"{self.url} {self.model} {self.extra_body}"):
            raise RemoteError(
                "settings", "المفتاح مكتوب في العنوان أو الاسم أو الحقول الإضافية. احذفه منها."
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
        history = wire.with_legal_ids(messages, f"{self.url} {self.model}")
        body = wire.request_body(history, functions, names, tool_choice, parallel_tool_calls)
        body |= {"model": self.model, "stream": bool(self.stream or self.on_text)}
        body |= self.extra_body
        reply = self._ask({key: value for key, value in body.items() if value is not None})
        message = wire.read_reply(reply, messages, names, self.model)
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

    def post(
        self, headers: dict[str, str], body: str, on_line: transport.OnLine | None = None
    ) -> tuple[int, str]:
        """The reply's status and text. Override it to send some other way.

        `on_line` is passed only with `on_text`, and may be given a stream's lines as they arrive.
        """
        return transport.post(self.url, headers, body, self.timeout, on_line)

    def wait(self, seconds: float) -> None:
        """Pause before a retry."""
        time.sleep(seconds)

    def _ask(self, body: dict[str, Any]) -> Any:
        for _ in range(MAX_RETRIES):
            try:
                return self._attempt(body)
            except RemoteError as error:
                seconds = error.retry_after
                if seconds is None or seconds > min(MAX_WAIT_SECONDS, self.timeout):
                    raise
            self.wait(seconds)
        return self._attempt(body)

    def _attempt(self, body: dict[str, Any]) -> Any:
        headers = {"Content-Type": "application/json", **self._key.headers(self.url)}
        sent = json.dumps(body, default=str)
        show = self._key.hiding(self.on_text or (lambda _: None))
        stream = Stream([tool["function"]["name"] for tool in body.get("tools", ())], show)
        posted = self.post(headers, sent, stream.feed) if self.on_text else self.post(headers, sent)
        status, text = posted
        reply: Any
        if streamed := status == 200 and is_stream(text):
            for line in () if stream.started else re.split(r"\r\n?|\n", text.strip()):
                stream.feed(line)
            reply = stream.reply()
        else:
            reply = wire.parsed(text)
        try:
            reply = self._key.hide(reply)
        except RecursionError:
            reply = None
        error = wire.error_in(reply)
        if status != 200 or error:
            said = wire.error_text(error or reply, self._key.hide(text))
            wait = getattr(posted, "retry_after", None) if status in (429, 503, 529) else None
            status = wire.error_status(error) if status == 200 else status
            raise refusal(status, said, self.url, self.model, bool(self._key), wait)
        if reply is None:
            raise malformed("ليس JSON سليمًا" if text.strip() else "إنه فارغ")
        show("" if streamed else wire.said_in(reply), last=True)
        return reply
