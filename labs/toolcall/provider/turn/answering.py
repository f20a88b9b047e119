"""Asks the model, and holds its reply to what the request allows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from toolcall.events import emit, listening
from toolcall.formats.extras import extras_of, with_extras
from toolcall.formats.structured import structured_text
from toolcall.provider.refusals import not_simulated
from toolcall.provider.turn import structured
from toolcall.provider.turn.conforming import conform
from toolcall.provider.turn.handoffs import without_handoffs
from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import (
    CHARACTERS_PER_TOKEN,
    Answer,
    Call,
    Prompt,
    Stop,
    as_json,
    digest,
    tokens,
)
from toolcall.remote.errors import RemoteError
from toolcall.shapes import Message, Model, Schema
from toolcall.shapes.problems import Path, listed, place

REFUSAL = "عذرًا، لا أستطيع المساعدة في هذا الطلب."
CALL_PREFIXES = {"anthropic": "toolu_"}
_STOPS: dict[Any, Stop] = {"length": "length", "content_filter": "refusal"}


def answer(model: Model, prompt: Prompt, provider: str, memory: Memory, fault: str) -> Answer:
    asker = _Asker(model, prompt, memory)
    reply: Message = {"refusal": REFUSAL} if fault == "refusal" else asker.reply()
    prefix = CALL_PREFIXES.get(provider, "call_")
    key = digest(prompt.messages, reply)
    calls = [
        Call(prefix + digest(key, number), *_written(call))
        for number, call in enumerate(reply.get("tool_calls") or ())
    ]
    _keep_extras(memory, reply, calls)
    stop: Stop = "refusal" if reply.get("refusal") else "calls" if calls else "end"
    whole = Answer(
        key=digest(key, prompt.body),
        text=str(reply.get("refusal") or reply.get("content") or ""),
        calls=calls,
        reasoning=asker.reasoning(reply, calls) if prompt.thinks and stop != "refusal" else "",
        stop=_STOPS.get(reply.get("finish_reason"), stop),
        note=prompt.note or asker.note(),
        real_model=asker.report.get("model") if asker.is_real else None,
    )
    result = _within(_stopped(whole, prompt.stops), prompt.max_tokens, fault == "token_limit")
    result.usage.reasoning = tokens(result.reasoning)
    result.usage.output = sum(map(tokens, _parts(result)))
    shown = {"messages": prompt.messages, "tools": prompt.tools, "reply": as_message(result)}
    emit("model", **{"choices": [], **asker.report, **shown})
    return result


def as_message(answer: Answer) -> Message:
    calls = [
        {"id": key, "type": "function", "function": {"name": name, "arguments": arguments}}
        for key, name, arguments in answer.calls
    ]
    message = {"role": "assistant", "content": answer.text or (None if calls else "")}
    return {**message, "tool_calls": calls} if calls else message


class _Asker:
    def __init__(self, model: Model, prompt: Prompt, memory: Memory) -> None:
        self.model = model
        self.prompt = prompt
        self.messages = [_with_extras(memory, message) for message in prompt.messages]
        # What the model said of itself. A script says nothing.
        self.report: dict[str, Any] = {}
        self.last: Message = {}
        self.blanks: list[Path] = []

    @property
    def is_real(self) -> bool:
        return self.report.get("simulated") is False

    @property
    def is_simulated(self) -> bool:
        return self.report.get("simulated") is True

    def reply(self) -> Message:
        prompt = self.prompt
        tools = [
            tool
            for tool in prompt.tools
            if prompt.allowed is None or tool["function"]["name"] in prompt.allowed
        ]
        if prompt.schema and not tools:
            return self._structured(prompt.schema, "")
        choice = prompt.tool_choice if tools else "auto"
        reply = self.respond(
            self.messages, tools, tool_choice=choice, parallel_tool_calls=prompt.parallel
        )
        calls = [] if prompt.tool_choice == "none" else list(reply.get("tool_calls") or ())
        calls = [self._strict(call) for call in calls[: None if prompt.parallel else 1]]
        text = reply.get("content") or ""
        is_final = not (calls or reply.get("refusal") or reply.get("finish_reason") in _STOPS)
        if is_final and prompt.schema is not None and structured.parsed(text) is None:
            if prompt.schema:
                return self._structured(prompt.schema, text)
            return {**reply, "content": as_json({"answer": text})}
        return {**reply, "tool_calls": calls}

    def respond(self, messages: Sequence[Message], tools: Any = (), **options: Any) -> Message:
        # The trace gets one event for the turn, with the reply as the client saw it.
        with listening() as events:
            try:
                self.last = self.model.respond(messages, tools, **options)
            except RemoteError as error:
                if error.partial is None:
                    raise
                reason = "content_filter" if error.cause == "filtered" else "length"
                self.last = {**error.partial, "finish_reason": reason}
                self.report = {"model": error.model, "simulated": False}
        for event in events:
            if event.pop("kind") == "model":
                self.report = event
        if self.is_simulated and any(isinstance(one["content"], list) for one in self.messages):
            raise not_simulated("reading images")
        # A real model understands a handoff. The simulated one would report it as a result.
        if self.is_simulated and (own := without_handoffs(messages, tools)) != list(messages):
            return self.respond(own, tools, **options)
        return self.last

    def _structured(self, schema: Schema, said: str) -> Message:
        parameters = structured.as_object(schema)
        text = structured_text(self, self.messages, parameters)
        self.report["choices"] = []
        value = structured.parsed(text)
        if self.is_simulated:
            known = structured.known_values(self.prompt.messages)
            fields = parameters.get("properties", {})
            given = (value or {}) | {name: known[name] for name in fields if name in known}
            value, blanks = conform(parameters, given, known)
            # After tools, a text field that nothing else fills is where the answer belongs.
            free = next((at for at in blanks if len(at) == 1 and value[at[0]] == ""), None)
            if free and said and self.prompt.messages[-1]["role"] == "tool":
                value[free[0]] = said
                blanks.remove(free)
            self.blanks += blanks
        if isinstance(value, dict):
            is_wrapped = structured.is_wrapped(schema)
            text = as_json(value.get(structured.WRAPPER, value) if is_wrapped else value)
        return {**self.last, "content": text, "tool_calls": []}

    def _strict(self, call: Message) -> Message:
        name, text = _written(call)
        for function in (tool["function"] for tool in self.prompt.tools):
            if function["name"] == name and function.get("strict") and self.is_simulated:
                given = structured.parsed(text)
                value, blanks = conform(function["parameters"], given, {})
                self.blanks += blanks
                if value != given:
                    return {**call, "function": {"name": name, "arguments": as_json(value)}}
        return call

    def reasoning(self, reply: Message, calls: list[Call]) -> str:
        if thought := reply.get("reasoning_content") or reply.get("reasoning"):
            return str(thought)
        names = "، ".join(dict.fromkeys(call.name for call in calls))
        return "تفكير محاكى: " + (f"سأستدعي {names}." if calls else "سأجيب بلا استدعاء جديد.")

    def note(self) -> str | None:
        if not self.blanks:
            return None
        return (
            f"لم يجد النموذج المحاكى قيمة لـ {listed([place(path) for path in self.blanks])}، "
            "والمخطط يفرضها، فوُضعت قيمة شكلية. النموذج الحقيقي قد يختلق قيمة في هذه الحالة."
        )


def _written(call: Message) -> tuple[str, str]:
    arguments = call["function"].get("arguments") or "{}"
    return call["function"]["name"], arguments if isinstance(arguments, str) else as_json(arguments)


def _keep_extras(memory: Memory, reply: Message, calls: list[Call]) -> None:
    """A real model may want fields of its own back, which the client's format cannot carry."""
    written = zip(reply.get("tool_calls") or (), calls, strict=True)
    renamed = [{**given, "id": call.key} for given, call in written]
    own = {key: value for key, value in reply.items() if key != "finish_reason"}
    if calls and (extras := extras_of({**own, "tool_calls": renamed})):
        memory.put(f"extras {calls[0].key}", extras)


def _with_extras(memory: Memory, message: Message) -> Message:
    calls = message.get("tool_calls")
    return with_extras(message, memory.get(f"extras {calls[0]['id']}") if calls else None)


def _parts(answer: Answer) -> Iterator[str]:
    yield answer.reasoning
    yield answer.text
    for call in answer.calls:
        yield call.name + call.arguments


def _stopped(answer: Answer, stops: list[str]) -> Answer:
    found = [(answer.text.find(stop), stop) for stop in stops if stop and stop in answer.text]
    if not found:
        return answer
    at, stop = min(found)
    return replace(answer, text=answer.text[:at], calls=[], stop="sequence", sequence=stop)


def _within(answer: Answer, limit: int | None, ordered: bool) -> Answer:
    """Cut at the token limit. An ordered cut falls in the middle of the last thing written."""
    needed = sum(map(tokens, _parts(answer)))
    if ordered:
        last = answer.calls[-1].arguments if answer.calls else answer.text
        cut = needed - tokens(last) // 2 - 1
        limit = max(0, cut if limit is None else min(cut, limit))
    if limit is None or needed <= limit:
        return answer
    kept = []
    for part in _parts(answer):
        kept.append(part[: limit * CHARACTERS_PER_TOKEN])
        limit -= tokens(kept[-1])
    reasoning, text, *written = kept
    calls = [
        call._replace(arguments=part[len(call.name) :])
        for call, part in zip(answer.calls, written, strict=True)
        if part.startswith(call.name)
    ]
    return replace(answer, reasoning=reasoning, text=text, calls=calls, stop="length")
