"""A model's `respond` on the official OpenAI and Anthropic SDKs.

`ask` speaks Chat Completions, so only Anthropic's needs translating.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from home.terminal import tell
from toolcall.formats import call_from, call_to, choice_to, definition_to, result_to
from toolcall.remote import RemoteError
from toolcall.remote.errors import refusal
from toolcall.remote.secret import Secret
from toolcall.remote.settings import read_key
from toolcall.shapes import Message, Model, ToolChoice

SECONDS = 120
MAX_TOKENS = 8192
CUT = "بلغ الرد حدّ الرموز فتوقف قبل تمامه، فلم يُنفَّذ منه شيء. اطلب جوابًا أقصر."
DECLINED = "امتنع النموذج عن هذا الطلب. أعد صياغته."


class OpenAIModel:
    def __init__(self, name: str, base_url: str | None) -> None:
        import openai

        self.sdk, self.name = openai, name
        self.client = openai.OpenAI(
            api_key=_key("OPENAI_API_KEY"), base_url=base_url, timeout=SECONDS
        )

    def respond(
        self,
        messages: Sequence[Message],
        tools: Sequence[Any] = (),
        *,
        tool_choice: ToolChoice = "auto",
        parallel_tool_calls: bool = True,
    ) -> Message:
        request = _tool_fields("chat", tools, tool_choice, parallel_tool_calls)
        request["messages"] = list(messages)
        with _explained(self.sdk, self.client, self.name):
            completion = self.client.chat.completions.create(model=self.name, **request)
        _note_simulation(completion.model)
        choice = completion.choices[0]
        if choice.finish_reason == "length":
            raise RemoteError("length", CUT)
        if choice.finish_reason == "content_filter" or choice.message.refusal:
            raise RemoteError("filtered", DECLINED)
        calls = [call.to_dict() for call in choice.message.tool_calls or ()]
        return _reply(choice.message.content, calls)


class AnthropicModel:
    def __init__(self, name: str, base_url: str | None) -> None:
        import anthropic

        self.sdk, self.name = anthropic, name
        self.client = anthropic.Anthropic(
            api_key=_key("ANTHROPIC_API_KEY"), base_url=base_url, timeout=SECONDS
        )
        # This request's replies, by their first call's id: their thinking must go back unchanged.
        self.written: dict[str, list[Any]] = {}

    def respond(
        self,
        messages: Sequence[Message],
        tools: Sequence[Any] = (),
        *,
        tool_choice: ToolChoice = "auto",
        parallel_tool_calls: bool = True,
    ) -> Message:
        if messages[-1]["role"] == "user":
            self.written.clear()
        request = _tool_fields("anthropic", tools, tool_choice, parallel_tool_calls)
        request["messages"] = self._turns(messages)
        if system := [one["content"] for one in messages if one["role"] == "system"]:
            request["system"] = "\n\n".join(system)
        with _explained(self.sdk, self.client, self.name):
            reply = self.client.messages.create(model=self.name, max_tokens=MAX_TOKENS, **request)
        _note_simulation(reply.model)
        if reply.stop_reason in ("max_tokens", "model_context_window_exceeded"):
            raise RemoteError("length", CUT)
        if reply.stop_reason == "refusal":
            raise RemoteError("filtered", DECLINED)
        blocks = [block.to_dict() for block in reply.content]
        calls = [call_from("anthropic", block) for block in blocks if block["type"] == "tool_use"]
        if calls:
            self.written[calls[0]["id"]] = blocks
        text = "".join(block.text for block in reply.content if block.type == "text")
        return _reply(text or None, calls)

    def _turns(self, messages: Sequence[Message]) -> list[dict[str, Any]]:
        """Neighbours of one role are joined, so a turn's results share one user message."""
        turns: list[dict[str, Any]] = []
        for message in messages:
            role = "assistant" if message["role"] == "assistant" else "user"
            if message["role"] == "system" or not (blocks := self._blocks(message)):
                continue
            if not turns or turns[-1]["role"] != role:
                turns.append({"role": role, "content": []})
            turns[-1]["content"] += blocks
        return turns

    def _blocks(self, message: Message) -> list[Any]:
        if message["role"] == "tool":
            return [result_to("anthropic", message)]
        calls = message.get("tool_calls") or []
        if calls and calls[0]["id"] in self.written:
            return self.written[calls[0]["id"]]
        text = message.get("content") or ""
        words = [{"type": "text", "text": text}] if text.strip() else []
        return [*words, *(call_to("anthropic", call) for call in calls)]


def sdk_model(sdk: str, name: str, base_url: str | None) -> Model:
    return OpenAIModel(name, base_url) if sdk == "openai" else AnthropicModel(name, base_url)


def _key(variable: str) -> str:
    if key := read_key(os.environ.get(variable)):
        return key
    raise RemoteError(
        "key",
        f"ضع مفتاحك في متغير البيئة {variable}. وللتجربة بلا مفتاح شغّل في طرفية أخرى "
        "python run.py --provider ثم الصق هنا المتغيرات التي يطبعها.",
    )


def _tool_fields(
    provider: str, tools: Sequence[Any], tool_choice: ToolChoice, parallel: bool
) -> dict[str, Any]:
    if not tools:
        return {}
    definitions = [definition_to(provider, tool) for tool in tools]
    return {"tools": definitions, **choice_to(provider, tool_choice, parallel)}


@cache
def _note_simulation(answering: str) -> None:
    """Said once: the simulated provider takes any model's name, and must not pass for it."""
    if answering == "simulated":
        tell("يجيب المزوّد المحاكى، وهو قواعد لا نموذج لغوي.")


def _reply(text: str | None, calls: list[Any]) -> Message:
    return {"role": "assistant", "content": text, **({"tool_calls": calls} if calls else {})}


@contextmanager
def _explained(sdk: Any, client: Any, name: str) -> Iterator[None]:
    """The SDK has already retried what is worth retrying."""
    url = str(client.base_url)
    try:
        yield
    except sdk.APIStatusError as error:
        said = Secret(client.api_key).hide(error.message)
        raise refusal(error.status_code, said, url, name, has_key=True) from None
    except sdk.APIConnectionError:
        message = f"لم يصل رد من {url}. تأكد من اتصالك ومن العنوان، ثم أعد المحاولة."
        raise RemoteError("unreachable", message) from None
