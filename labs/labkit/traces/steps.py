"""Turns a conversation into the steps that the trace widget draws."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from labkit.traces.changes import handoff, instructions, tool_names, trimmed
from labkit.traces.conversations import Conversation
from labkit.traces.plans import plan_in, plan_items
from labkit.traces.reading import (
    arguments_of,
    as_text,
    calls_in,
    content_of,
    is_system,
    name_of,
    parsed,
)
from toolcall.events import Event
from toolcall.shapes import Message

Step = dict[str, Any]

MAX_TEXT_CHARACTERS = 4000
# Only a rough guide: every model has a tokenizer of its own.
CHARACTERS_PER_TOKEN = 3

_STOPS = {
    "max_steps": "بلغت الحلقة حد الخطوات `max_steps` قبل أن يجيب النموذج.",
    "max_retries": "تكرر الفشل حتى نفدت المحاولات `max_retries`، فتوقفت الحلقة.",
}


def steps_of(conversation: Conversation) -> list[Step]:
    steps = _story_steps(conversation)
    for place, step in enumerate(steps):
        if plan := step.pop("plan", None):
            later = [one | {"depth": one["depth"] - step["depth"]} for one in steps[place + 1 :]]
            step["items"] = plan_items(plan, list(takewhile(lambda one: one["depth"] >= 0, later)))
    return steps


def _story_steps(story: Conversation) -> list[Step]:
    steps: list[Step] = []
    for part in story.parts():
        steps += _part_steps(part, steps[-1]["context"] if steps else 0)
    return steps


def _part_steps(part: Conversation, carried: int) -> Iterator[Step]:
    first = min(part.turns, default=0)
    characters = len(as_text(part.turns.get(first, {}).get("tools")))
    previous = part.earlier.turns[max(part.earlier.turns)] if part.earlier else None
    requested: dict[str, Message] = {}
    # Until the next request shows what was cut, the context is the earlier part's.
    uncut = 0
    for place, message in enumerate(part.messages):
        turn = part.turns.get(place, {})
        if part.earlier and place == part.start:
            uncut = carried * CHARACTERS_PER_TOKEN - characters
        if turn and previous:
            uncut = 0
            yield from _at(characters, _change_steps(part, place, previous))
        characters += len(content_of(message)) + len(as_text(message.get("tool_calls")))
        requested |= {str(call.get("id")): call for call in calls_in(message)}
        if place < part.start:
            continue
        if message.get("role") == "assistant":
            made = _model_steps(message, turn, part)
        elif message.get("role") == "tool":
            call = requested.get(str(message.get("tool_call_id")), {})
            made = _result_steps(message, call, part)
        else:
            made = iter([_opening_step(message)])
        yield from _at(characters + uncut, made)
        previous = turn or previous
    yield from _at(characters, _closing_steps(part.loop))


def _at(characters: int, steps: Iterator[Step]) -> Iterator[Step]:
    """An inner agent's steps already have a context, which is their own."""
    return ({"context": characters // CHARACTERS_PER_TOKEN} | step for step in steps)


def _inner_steps(title: str, stories: list[Conversation]) -> Iterator[Step]:
    for story in stories:
        names = tool_names(next(iter(story.parts()[0].turns.values())))
        yield _step("agent", title, f"له سياق مستقل. {_tools_line(names)}", depth=1, context=0)
        yield from (step | {"depth": step["depth"] + 1} for step in _story_steps(story))


def _tools_line(names: list[str]) -> str:
    listed = "، ".join(f"`{name}`" for name in names)
    return f"أدواته: {listed}." if names else "لا أدوات له."


def _change_steps(part: Conversation, place: int, previous: Event) -> Iterator[Step]:
    turn = part.turns[place]
    if agent := handoff(previous, turn):
        yield _step("handoff", f"تسليم المحادثة: `{agent}`", _tools_line(tool_names(turn)))
    if not part.earlier or place != min(part.turns):
        return
    yield from _inner_steps("طلب جانبي يكتب الملخص", part.summaries)
    if instructions(part.messages) != instructions(part.earlier.messages):
        yield _step("system", "تعليمات نظام جديدة", instructions(part.messages))
    if items := trimmed(part.earlier.messages, part.messages[: part.start]):
        cut = sum(item["state"] != "added" for item in items)
        text = f"رسائل لم تعد تصل إلى النموذج كما كانت: {cut}."
        yield _step("trim", "تقليم السياق", text, items=items)


def _opening_step(message: Message) -> Step:
    if is_system(message):
        return _step("system", "تعليمات النظام", message.get("content"), message=message)
    return _step("request", "طلب المستخدم", message.get("content"), message=message)


def _model_steps(message: Message, turn: Event, part: Conversation) -> Iterator[Step]:
    calls = calls_in(message)
    names = "، ".join(f"`{name}`" for name in dict.fromkeys(map(name_of, calls)))
    decision = f"قرر أن يستدعي {names}." if calls else "قرر أن يجيب بنص."
    yield _step("model", "النموذج", decision, message=message, choices=turn.get("choices") or [])
    for call in calls:
        title = f"استدعاء `{name_of(call)}`"
        arguments = arguments_of(call)
        yield _step("call", title, arguments, code=True, message=call, call_id=call.get("id"))
        if turn and call.get("id") is not None:
            inner = part.inner.get((turn["at"], str(call["id"])), [])
            yield from _inner_steps(f"وكيل داخل `{name_of(call)}`", inner)
    if not calls:
        yield _step("answer", "الجواب", message.get("content"), message=message)
    if turn and (plan := plan_in(message)):
        yield _step("plan", "الخطة", "", plan=plan)
        yield from _inner_steps("وكيل ينفّذ خطوة", part.inner.get((turn["at"], None), []))


def _result_steps(message: Message, call: Message, conversation: Conversation) -> Iterator[Step]:
    call_id, content = message.get("tool_call_id"), as_text(message.get("content"))
    value = parsed(content)
    failed = message.get("status") == "error" or (isinstance(value, dict) and "error" in value)
    records = conversation.loop["trace"].calls if conversation.loop else []
    record = next((record for record in records if record.id == call_id), None)
    arguments = parsed(arguments_of(call) or "{}")
    judged = next((v for v in conversation.validations if v["arguments"] == arguments), None)
    if judged:
        problems = "\n".join(problem["message"] for problem in judged["problems"])
        verdict = problems or "الوسائط توافق المخطط."
        yield _step("validation", "التحقق", verdict, ok=not problems, call_id=call_id)
    # Of another's loop we see only the messages, so claim no more than they show.
    if record.ran if record else (call and not failed):
        text = "شغّل التطبيق الأداة." if record else "أعاد التطبيق نتيجة لهذا الاستدعاء."
        if record and record.exception:
            text = f"توقفت الأداة بخطأ: `{type(record.exception).__name__}: {record.exception}`"
        ok = record.ok if record else None
        yield _step("tool", f"الأداة `{name_of(call)}`", text, ok=ok, call_id=call_id)
    yield _step(
        "observation",
        "ملاحظة: خطأ" if failed else "الملاحظة",
        content,
        code=isinstance(value, dict | list),
        ok=False if failed else None,
        message=message,
        call_id=call_id,
    )


def _closing_steps(loop: Event | None) -> Iterator[Step]:
    if loop is None:
        return
    if (stop := loop["trace"].stop) in _STOPS:
        yield _step("stop", "توقفت الحلقة", _STOPS[stop], ok=False)
    elif stop == "pending":
        for call in loop["approvals"].pending:
            title = f"`{call.name}` تنتظر موافقتك"
            step = _step("pending", title, "", code=True, call_id=call.call_id)
            # Never shortened: a person approves what they see.
            yield step | {"text": call.arguments_json}


def _step(kind: str, title: str, text: object, **details: Any) -> Step:
    shown = as_text(text)
    if (extra := len(shown) - MAX_TEXT_CHARACTERS) > 0:
        shown = f"{shown[:MAX_TEXT_CHARACTERS]}… (+{extra})"
    blank: Step = {"code": False, "ok": None, "message": None, "choices": [], "call_id": None}
    return {"kind": kind, "title": title, "text": shown, "depth": 0, **blank, **details}
