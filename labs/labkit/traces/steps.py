"""Turns a conversation into the steps that the trace widget draws."""

import json
from collections.abc import Iterator
from typing import Any

from labkit.traces.conversations import Conversation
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
    first_turn = next(iter(conversation.turns.values()), {})
    characters = len(_text(first_turn.get("tools")))
    requested: dict[str, Message] = {}
    steps = []
    for place, message in enumerate(conversation.messages):
        characters += len(_text(message.get("content"))) + len(_text(message.get("tool_calls")))
        requested |= {str(call.get("id")): call for call in _calls(message)}
        if message.get("role") == "assistant":
            made = _model_steps(message, conversation.turns.get(place, {}))
        elif message.get("role") == "tool":
            call = requested.get(str(message.get("tool_call_id")), {})
            made = _result_steps(message, call, conversation)
        else:
            made = iter([_opening_step(message)])
        steps += [step | {"context": characters // CHARACTERS_PER_TOKEN} for step in made]
    context = characters // CHARACTERS_PER_TOKEN
    return steps + [step | {"context": context} for step in _closing_steps(conversation.loop)]


def _opening_step(message: Message) -> Step:
    if message.get("role") in ("system", "developer"):
        return _step("system", "تعليمات النظام", message.get("content"), message=message)
    return _step("request", "طلب المستخدم", message.get("content"), message=message)


def _model_steps(message: Message, turn: Event) -> Iterator[Step]:
    calls = _calls(message)
    names = "، ".join(f"`{name}`" for name in dict.fromkeys(map(_name, calls)))
    decision = f"قرر أن يستدعي {names}." if calls else "قرر أن يجيب بنص."
    yield _step("model", "النموذج", decision, message=message, choices=turn.get("choices") or [])
    for call in calls:
        title = f"استدعاء `{_name(call)}`"
        arguments = _function(call).get("arguments")
        yield _step("call", title, arguments, code=True, message=call, call_id=call.get("id"))
    if not calls:
        yield _step("answer", "الجواب", message.get("content"), message=message)


def _result_steps(message: Message, call: Message, conversation: Conversation) -> Iterator[Step]:
    call_id, content = message.get("tool_call_id"), _text(message.get("content"))
    parsed = _parsed(content)
    failed = message.get("status") == "error" or (isinstance(parsed, dict) and "error" in parsed)
    records = conversation.loop["trace"].calls if conversation.loop else []
    record = next((record for record in records if record.id == call_id), None)
    arguments = _parsed(_text(_function(call).get("arguments")) or "{}")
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
        yield _step("tool", f"الأداة `{_name(call)}`", text, ok=ok, call_id=call_id)
    yield _step(
        "observation",
        "ملاحظة: خطأ" if failed else "الملاحظة",
        content,
        code=isinstance(parsed, dict | list),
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
    shown = _text(text)
    if (extra := len(shown) - MAX_TEXT_CHARACTERS) > 0:
        shown = f"{shown[:MAX_TEXT_CHARACTERS]}… (+{extra})"
    blank: Step = {"code": False, "ok": None, "message": None, "choices": [], "call_id": None}
    return {"kind": kind, "title": title, "text": shown, **blank, **details}


def _calls(message: Message) -> list[Message]:
    calls = message.get("tool_calls")
    return [call for call in calls if isinstance(call, dict)] if isinstance(calls, list) else []


def _function(call: Message) -> Message:
    function = call.get("function")
    return function if isinstance(function, dict) else {}


def _name(call: Message) -> str:
    return str(_function(call).get("name", ""))


def _text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
