import json
from copy import deepcopy
from typing import Any

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served
from toolcall.provider import simulate

SCHEMA = {"type": "object", "properties": {"title": {"type": "string"}}}
RESERVE = {"name": "reserve", "description": "يحجز كتابًا.", "parameters": SCHEMA}
TOOLS = [{"type": "function", "function": RESERVE}]
OUTAGES = {
    "server_error": "الرقم 500",
    "overloaded": "الرقم 503",
    "rate_limit": "الرقم 429",
    "cut_stream": "انقطاع الاتصال",
    "stream_error": "خطأ وسط البث",
}


def reserving(work: Work, count: int) -> list:
    return [("reserve", {"title": f"كتاب {work.word()}"}) for _ in range(count)]


def opening(work: Work) -> list[dict]:
    return [{"role": "system", "content": work.word()}, {"role": "user", "content": work.word()}]


def meaning(message: dict) -> tuple:
    """A message, whatever the spacing of its JSON and however it writes "no text"."""
    calls = [
        (call["id"], call["function"]["name"], json.loads(call["function"]["arguments"]))
        for call in message.get("tool_calls") or ()
    ]
    return message["role"], message.get("content") or "", message.get("tool_call_id"), calls


def check_asking(work: Work, name: str, api: str, messages: list[dict]) -> dict:
    for calls in (reserving(work, 2), []):
        model, given = ScriptedModel(calls, answer=work.word()), deepcopy(messages)
        run = served(work, model, name, given, deepcopy(TOOLS), api=api)
        work.expect(len(run.requests), 1, "أرسل طلبًا واحدًا.")
        work.expect(given, messages, "لا تغيّر الرسائل التي وصلتك.")
        sent = run.requests[0]
        whole = "أرسل المحادثة كلها: رسالة النظام والنصوص والاستدعاءات والنتائج."
        work.expect([*map(meaning, sent.messages)], [*map(meaning, messages)], whole)
        work.expect(sent.tools, TOOLS, "أرسل كل أداة باسمها ووصفها ومخططها.")
        work.require(isinstance(run.value, dict), "أعد قاموسًا تبنيه بـ `make_reply`.")
        written = run.value.get("tool_calls") or []
        try:
            _, text, _, read = meaning(run.value)
        except (KeyError, TypeError, ValueError):
            raise work.failed("حمولة كل استدعاء نص JSON كامل، تعطيه لـ `make_call`.") from None
        work.expect(text, "لحظة من فضلك.", "أعد نص الرد كاملًا.")
        work.expect([call[1:] for call in read], calls, "أعد استدعاءات الرد كلها، بترتيبها.")
        ids = all(call["id"] and call["id"] in str(sent.reply) for call in written)
        work.require(ids, "انسخ معرّف كل استدعاء من الرد.")
    return sent.body


def check_translation(work: Work) -> None:
    messages = opening(work)
    for turn in ScriptedModel(reserving(work, 2), reserving(work, 1)).turns:
        text = work.word() if len(turn) == 2 else ""
        messages.append({"role": "assistant", "content": text, "tool_calls": turn})
        for call in turn:
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": work.word()})
    body = check_asking(work, "ask_anthropic", "anthropic", messages)
    roles = ["user", "assistant", "user", "assistant", "user"]
    message = "اجمع نتائج الرد الواحد في رسالة واحدة."
    work.expect([one["role"] for one in body["messages"]], roles, message)


def check_incomplete(work: Work) -> None:
    for name, fault, what in (
        ("ask_openai", "token_limit", "رد بلغ حد الرموز"),
        ("ask_openai", "short_stream", "بث انتهى بلا سبب توقف"),
        ("ask_anthropic", "token_limit", "رد بلغ حد الرموز"),
        ("ask_anthropic", "refusal", "رد سبب توقفه `refusal`"),
    ):
        for turns in ([reserving(work, 2)], []):
            with simulate(ScriptedModel(*turns), [fault]):
                error = work.attempt(name, opening(work), TOOLS).error
            raised = isinstance(error, work.get("Incomplete"))
            work.require(raised, f"ارفع `Incomplete` من `{name}` عند {what}.")


class Desk:
    """Runs the learner's agent, and keeps the titles that it reserved."""

    def __init__(self, work: Work, turns: list, faults: list[str], limit: int = 5) -> None:
        self.reserved: list[str] = []
        self.model = ScriptedModel(*turns, answer=work.word())
        with simulate(self.model, faults) as provider:
            functions = {"reserve": self.reserve}
            self.outcome: Any = work.attempt("run_agent", work.word(), TOOLS, functions, limit)
        for sent in provider.requests:
            work.require(sent.status == 200 or sent.fault, f"رفض المزوّد طلبك. {sent.explanation}")
        self.asked = ["OpenAI" if s.format == "chat" else "Anthropic" for s in provider.requests]

    def reserve(self, title: str) -> str:
        self.reserved.append(title)
        return f"حُجز {title}"


def check_outages(work: Work) -> None:
    for fault, what in OUTAGES.items():
        before, lost, after = reserving(work, 2), reserving(work, 2), reserving(work, 1)
        # A stream that breaks has used up a turn of the script.
        turns = [before, lost, after] if "stream" in fault else [before, after]
        desk = Desk(work, turns, ["ok", fault], 3)
        message = f"ابدأ بـ OpenAI، وانتقل إلى Anthropic عند {what}، وابقَ عليه."
        work.expect(desk.asked[:3], ["OpenAI", "OpenAI", "Anthropic"], message)
        work.require("OpenAI" not in desk.asked[3:], message, got=desk.asked)
        titles = [arguments["title"] for _, arguments in before + after]
        work.expect(desk.reserved, titles, "شغّل كل استدعاء من رد مكتمل مرة واحدة.")
        if desk.outcome.error:
            raise work.failed("توقفت شيفرتك بخطأ.") from desk.outcome.error
        work.expect(desk.outcome.value, desk.model.answer, "أعد الجواب. الطلب الفاشل ليس ردًا.")
        results = [f"حُجز {title}" for title in titles]
        work.expect(desk.model.results, results, "أرسل إلى Anthropic النتائج السابقة كلها.")


def check_stopping(work: Work) -> None:
    desk = Desk(work, [], ["bad_key"])
    raised = desk.outcome.error and desk.asked == ["OpenAI"]
    work.require(raised, "دع الخطأ 401 يخرج استثناءً، ولا تنتقل.", got=desk.asked)
    misnamed = [{"type": "function", "function": {**RESERVE, "name": "books.reserve"}}]
    with simulate(ScriptedModel()) as provider:
        error = work.attempt("run_agent", work.word(), misnamed, {}).error
    work.require(error and len(provider.requests) == 1, "دع الخطأ 400 يخرج استثناءً، ولا تنتقل.")
    for faults in (["token_limit"], ["server_error", "token_limit"]):
        desk = Desk(work, [reserving(work, 2)], faults)
        stopped = not (desk.outcome.error or desk.reserved) and desk.outcome.value is None
        work.require(stopped, "أعد `None` عند `Incomplete`، من أي المزوّدين جاء.")
    for limit in (1, 2):
        desk = Desk(work, [reserving(work, 1)] * 4, [], limit)
        stopped = len(desk.asked) == limit and desk.outcome.value is None
        work.require(stopped and not desk.outcome.error, "أعد `None` بعد `max_steps` ردًا.")


def check(work: Work) -> None:
    with work.skill("البث من OpenAI"):
        body = check_asking(work, "ask_openai", "chat", opening(work))
        work.require(body.get("stream"), "اطلب البث بـ `stream=True`.")
    with work.skill("الترجمة إلى Anthropic"):
        check_translation(work)
    with work.skill("الرد الناقص"):
        check_incomplete(work)
    with work.skill("الانتقال عند العطل"):
        check_outages(work)
        check_stopping(work)
