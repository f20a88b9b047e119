"""The simulated model as a LangChain chat model."""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.exceptions import OutputParserException
from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    BaseMessage,
    convert_to_openai_messages,
)
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.output_parsers.openai_tools import make_invalid_tool_call, parse_tool_call
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.tracers.context import register_configure_hook
from langchain_core.utils.function_calling import convert_to_openai_tool

from toolcall.events import emit
from toolcall.formats.extras import extras_of, with_extras
from toolcall.formats.structured import structured_text
from toolcall.model.simulated import given_or_simulated
from toolcall.shapes import Message, ToolChoice

PIECE_CHARS = 8
_EXTRAS = "provider_fields"


class SimulatedChatModel(BaseChatModel):
    """Goes wherever LangChain takes a chat model, such as `create_agent(model, tools)`.

    `model` is any object with a `respond` method. Without one, a `SimulatedModel` is made from
    `seed` and the options that it takes (`faults`, `obeys_results`).
    """

    responder: Any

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
        super().__init__(**{"responder": model, **fields})

    @property
    def _llm_type(self) -> str:
        return "toolcall"

    def bind_tools(
        self,
        tools: Sequence[Any],
        *,
        tool_choice: ToolChoice | bool | None = None,
        parallel_tool_calls: bool = True,
        strict: bool | None = None,
        **options: Any,
    ) -> Runnable[LanguageModelInput, AIMessage]:
        return self.bind(
            tools=[convert_to_openai_tool(tool, strict=strict) for tool in tools],
            tool_choice=_chat_tool_choice(tool_choice),
            parallel_tool_calls=parallel_tool_calls,
            **options,
        )

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **options: Any,
    ) -> ChatResult:
        reply = self._respond(messages, options)
        return ChatResult(generations=[ChatGeneration(message=_ai_message(reply))])

    def _stream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **options: Any,
    ) -> Iterator[ChatGenerationChunk]:
        for chunk in _chunks(self._respond(messages, options)):
            yield ChatGenerationChunk(message=chunk)

    def _respond(self, messages: list[BaseMessage], options: dict[str, Any]) -> Message:
        history, tools = _chat_messages(messages), options.get("tools", [])
        schema = options.get("response_format", {}).get("json_schema", {}).get("schema")
        if tools or schema is None:
            reply: Message = self.responder.respond(
                history,
                tools,
                tool_choice=options.get("tool_choice", "auto"),
                parallel_tool_calls=options.get("parallel_tool_calls", True),
            )
            if schema is None or reply.get("tool_calls"):
                return reply
        return {"role": "assistant", "content": structured_text(self.responder, history, schema)}


def _chat_tool_choice(choice: ToolChoice | bool | None) -> ToolChoice:
    if not choice:
        return "auto"
    if choice is True or choice == "any":
        return "required"
    if isinstance(choice, dict) or choice in ("auto", "none", "required"):
        return choice
    return {"type": "function", "function": {"name": choice}}


def _chat_messages(messages: Sequence[BaseMessage]) -> list[Message]:
    return [_chat_message(message) for message in messages]


def _chat_message(message: BaseMessage) -> Message:
    converted: Message = convert_to_openai_messages([message])[0]
    if not isinstance(message, AIMessage):
        return converted
    # LangChain keeps calls with unreadable arguments apart, but the model did make them.
    for call in message.invalid_tool_calls:
        function = {"name": call["name"], "arguments": call["args"]}
        converted.setdefault("tool_calls", []).append(
            {"id": call["id"], "type": "function", "function": function}
        )
    if converted.get("tool_calls"):
        converted["content"] = converted["content"] or None
    return with_extras(converted, message.additional_kwargs.get(_EXTRAS))


def _ai_message(reply: Message) -> AIMessage:
    calls, invalid_calls = [], []
    for call in reply.get("tool_calls") or []:
        try:
            calls.append(parse_tool_call(call))
        except OutputParserException as error:
            invalid_calls.append(make_invalid_tool_call(call, str(error)))
    return AIMessage(
        reply.get("content") or "",
        tool_calls=calls,
        invalid_tool_calls=invalid_calls,
        additional_kwargs=_kept_fields(reply),
    )


def _kept_fields(reply: Message) -> dict[str, Any]:
    return {_EXTRAS: extras} if (extras := extras_of(reply)) else {}


def _chunks(reply: Message) -> Iterator[AIMessageChunk]:
    """As providers stream: a call's name and id come first, then its arguments in pieces."""
    for piece in _pieces(reply.get("content") or ""):
        yield AIMessageChunk(content=piece)
    for index, call in enumerate(reply.get("tool_calls") or []):
        function = call["function"]
        parts = [tool_call_chunk(name=function["name"], args="", id=call["id"], index=index)]
        parts += [tool_call_chunk(args=one, index=index) for one in _pieces(function["arguments"])]
        for part in parts:
            yield AIMessageChunk(content="", tool_call_chunks=[part])
    yield AIMessageChunk(content="", additional_kwargs=_kept_fields(reply), chunk_position="last")


def _pieces(text: str) -> list[str]:
    return [text[start : start + PIECE_CHARS] for start in range(0, len(text), PIECE_CHARS)]


class _TranscriptReporter(BaseCallbackHandler):
    """Reports a graph that ends on a tool's result (`return_direct`), which no model sees."""

    run_inline = True

    def on_chain_end(self, outputs: Any, *, parent_run_id: UUID | None = None, **_: Any) -> None:
        if parent_run_id is None and isinstance(outputs, dict):
            messages = outputs.get("messages")
            if (
                isinstance(messages, list)
                and all(isinstance(message, BaseMessage) for message in messages)
                and len(messages) > 2
                and messages[-1].type == "tool"
            ):
                emit("messages", messages=_chat_messages(messages))


# LangChain adds the variable's handler to every run. As the default, it holds in every thread.
_REPORTER: BaseCallbackHandler = _TranscriptReporter()
register_configure_hook(ContextVar("toolcall", default=_REPORTER), inheritable=False)
