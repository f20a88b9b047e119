"""The loop: ask the model, run its calls, give it the results, and ask again."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal

from toolcall.approval import ApprovalQueue
from toolcall.calls import REFUSED, REPEATED, Call, Tools, attempt, blank, require_context, toolbox
from toolcall.events import emit
from toolcall.shapes import Message, Model, ToolChoice
from toolcall.shapes.problems import backticked, listed, quote
from toolcall.tools import Tool

Stop = Literal["answer", "max_steps", "max_retries", "pending"]


def run_loop(
    model: Model,
    tools: Tools,
    request: str | Sequence[Message],
    *,
    system: str | None = None,
    tool_choice: ToolChoice = "auto",
    parallel_tool_calls: bool = True,
    max_steps: int = 8,
    max_retries: int = 2,
    strict: bool = False,
    approvals: ApprovalQueue | None = None,
    context: Any = None,
) -> "Trace":
    """Run until the model answers, a limit is reached, or a call waits for approval.

    `max_steps` counts the model's turns. `max_retries` counts the turns it gets, in a row,
    after a turn with a failed call. A forced `tool_choice` holds until a turn succeeds.
    `context` goes to each parameter marked `ToolContext`, and never to the model.
    """
    if max_steps < 1 or max_retries < 0:
        raise ValueError("يجب ألا يقل `max_steps` عن 1، وألا يقل `max_retries` عن 0.")
    messages = [{"role": "user", "content": request}] if isinstance(request, str) else list(request)
    if not all(isinstance(message, dict) and "role" in message for message in messages):
        raise TypeError("الطلب نص، أو قائمة رسائل في كل منها `role`.")
    if system is not None:
        messages.insert(0, {"role": "system", "content": system})
    box = toolbox(tools)
    choice = _checked_choice(tool_choice, box)
    require_context(box, context)
    settings = Settings(
        model, box, choice, parallel_tool_calls, max_steps, max_retries, strict, context
    )
    # The messages of a run that stopped for approval end with calls that still wait for it.
    waiting = [] if approvals is None else _unanswered(messages)
    return Trace(messages, settings, approvals, _waiting=waiting).resume()


@dataclass
class Settings:
    model: Model
    tools: dict[str, Tool]
    tool_choice: ToolChoice
    parallel_tool_calls: bool
    max_steps: int
    max_retries: int
    strict: bool
    context: Any = None


@dataclass(eq=False)
class Trace:
    """Everything that happened in a run."""

    messages: list[Message]
    _settings: Settings = field(repr=False)
    _approvals: ApprovalQueue | None = field(repr=False)
    answer: str | None = None
    stop: Stop = "pending"
    calls: list[Call] = field(default_factory=list)
    steps: int = 0
    _waiting: list[dict[str, Any]] = field(default_factory=list, repr=False)
    _turn: list[Call] = field(default_factory=list, repr=False)
    _failures: int = field(default=0, repr=False)

    def resume(self) -> "Trace":
        """Go on after approvals are decided. A run that has ended stays as it is."""
        if self.stop == "pending":
            self.stop = self._run()
            emit("loop", trace=self, approvals=self._approvals)
        return self

    def _run(self) -> Stop:
        while True:
            self._answer_waiting_calls()
            if self._waiting:
                return "pending"
            self._close_turn()
            if self._failures > self._settings.max_retries:
                return "max_retries"
            if self.steps >= self._settings.max_steps:
                return "max_steps"
            reply = self._ask_model()
            if not reply.get("tool_calls"):
                self.answer = reply.get("content") or ""
                return "answer"

    def _ask_model(self) -> Message:
        settings = self._settings
        reply = settings.model.respond(
            list(self.messages),
            [tool.definition for tool in settings.tools.values()],
            tool_choice=settings.tool_choice,
            parallel_tool_calls=settings.parallel_tool_calls,
        )
        self.steps += 1
        reply = self._with_unique_ids(reply)
        self.messages.append(reply)
        for position, call in enumerate(reply.get("tool_calls") or ()):
            if objection := _objection(settings, blank(call).name, position):
                self._record(blank(call).fail(objection))
            else:
                self._waiting.append(deepcopy(call))
        return reply

    def _answer_waiting_calls(self) -> None:
        settings = self._settings
        for call in list(self._waiting):
            outcome = attempt(
                call, settings.tools, settings.strict, self._approvals, settings.context
            )
            if outcome is not None:
                self._waiting.remove(call)
                self._record(outcome)

    def _record(self, call: Call) -> None:
        self.calls.append(call)
        self._turn.append(call)
        self.messages.append(call.message)

    def _close_turn(self) -> None:
        if any(call.error not in (None, REFUSED, REPEATED) for call in self._turn):
            self._failures += 1
        elif self._turn:
            self._failures = 0
            # A model that must always call could never answer.
            if self._settings.tool_choice != "none":
                self._settings.tool_choice = "auto"
        self._turn = []

    def _with_unique_ids(self, reply: Message) -> Message:
        """Results and approvals find their call by id, and some models omit or repeat it."""
        if not reply.get("tool_calls"):
            return reply
        used = {message.get("tool_call_id") for message in self.messages}
        spare = (f"call_{number}" for number in count(1))
        calls = []
        for call in reply["tool_calls"]:
            call_id = str(call.get("id") or "")
            while not call_id or call_id in used or call_id in (self._approvals or ()):
                call_id = next(spare)
            used.add(call_id)
            calls.append({**call, "id": call_id})
        return {**reply, "tool_calls": calls}


def _unanswered(messages: list[Message]) -> list[dict[str, Any]]:
    answered = set()
    for message in reversed(messages):
        if message["role"] != "tool":
            calls = message.get("tool_calls") or ()
            return [deepcopy(call) for call in calls if call.get("id") not in answered]
        answered.add(message.get("tool_call_id"))
    return []


def _objection(settings: Settings, name: str, position: int) -> str | None:
    """Not every model honours what it was asked, so the loop enforces it."""
    choice = settings.tool_choice
    if choice == "none":
        return "استدعاء الأدوات ممنوع في هذا الطلب. أجب بنص."
    if isinstance(choice, dict) and name != choice["function"]["name"]:
        return (
            f"لم تُنفَّذ {backticked(name)}: "
            f"المطلوب الآن استدعاء {backticked(choice['function']['name'])}."
        )
    if position and not settings.parallel_tool_calls:
        return f"لم تُنفَّذ {backticked(name)}: يُسمح باستدعاء واحد في كل جولة. اطلبها في التالية."
    return None


def _checked_choice(choice: ToolChoice, tools: dict[str, Tool]) -> ToolChoice:
    if choice in ("auto", "none", "required"):
        return choice
    name = choice.get("function", {}).get("name") if isinstance(choice, dict) else choice
    if name not in tools:
        options = listed([backticked(option) for option in ("auto", "none", "required", *tools)])
        raise ValueError(f"قيمة `tool_choice` إحدى هذه: {options}، لكن وصل {quote(choice)}.")
    return {"type": "function", "function": {"name": name}}
