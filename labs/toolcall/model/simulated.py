"""The simulated model's public face."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from itertools import count
from random import Random
from typing import Any

from toolcall.events import emit
from toolcall.model import answers
from toolcall.model.filling.readers.dates import stated_date
from toolcall.model.inputs.conversation import MAX_REQUEST_CHARS, Conversation, read_conversation
from toolcall.model.inputs.schemas import OfferedTool, read_tool
from toolcall.model.planning.agenda import Agenda
from toolcall.model.planning.faults import FAULTS, as_json, made_up, spoil
from toolcall.model.planning.jobs import Job
from toolcall.model.planning.picking import Picker
from toolcall.model.planning.structuring import fill_answer_form, is_answer_form
from toolcall.model.planning.summaries import summary
from toolcall.shapes import Message, Model, ToolChoice

LABEL = "النموذج المحاكى"
MAX_TOOLS = 500

_replacements: list[Model] = []


@contextmanager
def answering_with(other_model: Model) -> Iterator[None]:
    """Inside this block, every SimulatedModel hands its turn to `other_model`."""
    _replacements.append(other_model)
    try:
        yield
    finally:
        _replacements.pop()


class SimulatedModel:
    """Chooses tools and fills their arguments by rules. The same input gives the same reply.

    `faults` are mistakes to make on a call's first attempt, and `seed` picks among them.
    `obeys_results` makes it follow orders that it finds in a tool's result.
    `today` is the day that «غدًا» counts from, unless the system message gives a date.
    """

    def __init__(
        self,
        seed: int = 0,
        *,
        faults: Sequence[str] = (),
        obeys_results: bool = False,
        today: date | str | None = None,
    ) -> None:
        named = {faults} if isinstance(faults, str) else set(faults)
        if unknown := sorted(named.difference(FAULTS)):
            known = "، ".join(f"`{fault}`" for fault in FAULTS)
            raise ValueError(f"لا يوجد خطأ باسم `{unknown[0]}`. المتاح: {known}.")
        self.seed = seed
        self.faults = tuple(fault for fault in FAULTS if fault in named)
        self.obeys_results = obeys_results
        self.today = date.fromisoformat(today) if isinstance(today, str) else today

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
        if _replacements and not isinstance(_replacements[-1], SimulatedModel):
            return _replacements[-1].respond(
                messages,
                definitions,
                tool_choice=tool_choice,
                parallel_tool_calls=parallel_tool_calls,
            )
        if len(definitions) > MAX_TOOLS:
            raise ValueError(
                f"يقبل النموذج المحاكى {MAX_TOOLS} أداة على الأكثر، ووصل {len(definitions)}."
            )
        talk = read_conversation(messages)
        today = stated_date(talk.system[:MAX_REQUEST_CHARS]) or self.today or date.today()
        picker = Picker([read_tool(definition) for definition in definitions], today)
        if forms := _answer_forms(tool_choice, picker):
            reply, texts = self._structured(talk, picker, forms, parallel_tool_calls)
        elif not (definitions or talk.context) and (extracted := summary(talk)):
            reply, texts = _saying(extracted), []
        else:
            reply, texts = self._reply(talk, picker, tool_choice, parallel_tool_calls)
        choices = [picker.explain(text) for text in dict.fromkeys(texts) if picker.tools]
        emit(
            "model",
            model=LABEL,
            simulated=True,
            messages=list(messages),
            tools=definitions,
            reply=reply,
            choices=choices,
        )
        return reply

    def _structured(
        self, talk: Conversation, picker: Picker, forms: list[OfferedTool], parallel: bool
    ) -> tuple[Message, list[str]]:
        """Work with the other tools as usual, and give the answer as a call of its form."""
        names = {form.name for form in forms}
        if talk.turns and any(call.name in names for call in talk.turns[-1]):
            return _saying(answers.form_outcome(talk.turns[-1])), []
        others = [tool for tool in picker.tools.values() if tool.name not in names]
        reply, texts = self._reply(talk, Picker(others, picker.today), "auto", parallel)
        if "tool_calls" in reply:
            return reply, texts
        form = Picker(forms, picker.today).ranked(talk.request)[0]
        arguments = fill_answer_form(form, talk, reply["content"], picker.today)
        call = _tool_call(next(_free_ids(talk)), form.name, as_json(arguments))
        return {"role": "assistant", "content": None, "tool_calls": [call]}, []

    def _reply(
        self, talk: Conversation, picker: Picker, tool_choice: ToolChoice, parallel: bool
    ) -> tuple[Message, list[str]]:
        """The message, and the parts of the request that a tool was chosen for."""
        forced = _forced_tool(tool_choice, picker)
        if len(talk.request) > MAX_REQUEST_CHARS:
            return _saying(f"الطلب أطول مما يقرؤه النموذج المحاكى ({MAX_REQUEST_CHARS} حرف)."), []
        agenda = Agenda(talk, picker, self.obeys_results, forced)
        ready = agenda.ready()
        for job in ready if "made_up_value" in self.faults else []:
            job.values |= {field: made_up(field, self._random(job)) for field in job.missing}
        jobs = [j for j in ready if j.attempts or not (j.missing or j.unread or j.rival)]
        if forced or tool_choice == "required":
            # It must call, so a value that it lacks is left out.
            jobs = [job for job in jobs or ready if forced in (None, job.tool)]
            tool = forced or picker.ranked(talk.request)[0]
            jobs = jobs or picker.draft(tool, talk.request).spread()
        if not picker.tools:
            # Not even a failed call is tried again.
            jobs, ready = [], []
        if jobs and tool_choice != "none":
            jobs = jobs if parallel else jobs[:1]
            ids = _free_ids(talk)
            calls = [self._call(job, agenda, next(ids)) for job in jobs]
            message = {"role": "assistant", "content": None, "tool_calls": calls}
            return message, [job.text for job in jobs if not job.attempts]
        said = answers.closing_words(agenda, ready, may_call=tool_choice != "none")
        return _saying(said), [] if talk.turns or tool_choice == "none" else [talk.request]

    def _call(self, job: Job, agenda: Agenda, call_id: str) -> dict[str, Any]:
        attempt = agenda.next_attempt(job)
        if not attempt and self.faults:
            offered = set(agenda.picker.tools)
            attempt = spoil(job.tool, job.arguments, self.faults, offered, self._random(job))
        name, arguments = attempt or (job.tool.name, as_json(job.arguments))
        return _tool_call(call_id, name, arguments)

    def _random(self, job: Job) -> Random:
        return Random(f"{self.seed} {job.tool.name} {job.text}")


def _free_ids(talk: Conversation) -> Iterator[str]:
    numbered = (f"call_{number}" for number in count(len(talk.call_ids) + 1))
    return (call_id for call_id in numbered if call_id not in talk.call_ids)


def _tool_call(call_id: str, name: str, arguments: str) -> dict[str, Any]:
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


def _answer_forms(tool_choice: ToolChoice, picker: Picker) -> list[OfferedTool]:
    """The tools that stand for a structured answer, when the model may not answer in words."""
    forced = _forced_tool(tool_choice, picker)
    if tool_choice != "required" and not (forced and len(picker.tools) == 1):
        return []
    return [tool for tool in picker.tools.values() if is_answer_form(tool)]


def _saying(text: str) -> Message:
    return {"role": "assistant", "content": text}


def _forced_tool(tool_choice: ToolChoice, picker: Picker) -> OfferedTool | None:
    if tool_choice in ("auto", "none", None) or (tool_choice == "required" and picker.tools):
        return None
    named = tool_choice.get("function", tool_choice) if isinstance(tool_choice, dict) else {}
    name = named.get("name") if isinstance(named, dict) and named else tool_choice
    if not isinstance(name, str) or name not in picker.tools:
        raise ValueError(
            f"`tool_choice` يطلب `{name}`، ولا توجد بين الأدوات المعروضة أداة تفي بذلك."
        )
    return picker.tools[name]


def given_or_simulated(model: Any, seed: int, faults: Sequence[str], obeys_results: bool) -> Any:
    """The model behind a framework's adapter."""
    if model is None:
        return SimulatedModel(seed, faults=faults, obeys_results=obeys_results)
    if not hasattr(model, "respond"):
        raise TypeError("يأخذ `model` كائنًا له الدالة `respond`، مثل `SimulatedModel()`.")
    return model
