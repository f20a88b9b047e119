from typing import Any

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served

SCHEMA = {"type": "object", "properties": {"key": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "lend", "parameters": SCHEMA}}]
CUTS = {
    "token_limit": "بلغ الرد حد الرموز",
    "short_stream": "أُغلق البث بلا سبب توقف",
    "cut_stream": "انقطع الاتصال",
    "stream_error": "وصل خطأ وسط البث",
}


class Filtered(ScriptedModel):
    """Its calls arrive whole, in a reply that the provider then blocks."""

    def respond(self, *args: Any, **options: Any) -> Any:
        reply = super().respond(*args, **options)
        return reply | {"content": None, "finish_reason": "content_filter"}


def check(work: Work) -> None:
    ran: list[str] = []
    shown: list[str] = []

    def lend(key: str) -> str:
        ran.append(key)
        return f"أعرت {key}"

    given = (work.word(), TOOLS, {"lend": lend}, shown.append)
    keys = [work.word() for _ in range(3)]
    calls = [("lend", {"key": key}) for key in keys]
    model = ScriptedModel(calls[:2], calls[2:], answer=f"أعرتك الكتب الثلاثة {work.word()}")
    run = served(work, model, "run_agent", *given, 3, api="chat")
    work.require(all(sent.body.get("stream") for sent in run.requests), "اطلب البث في كل طلب.")
    work.expect(run.value, model.answer, "أعد نص الجواب كاملًا.")
    work.expect(model.results, [f"أعرت {key}" for key in keys], "أجب عن كل استدعاء بنتيجته.")
    chunks = [event["data"] for sent in run.requests for event in sent.events]
    deltas = [one["delta"] for chunk in chunks if chunk != "[DONE]" for one in chunk["choices"]]
    parts = [delta["content"] for delta in deltas if delta.get("content")]
    message = "مرّر إلى `show` كل جزء من النص وحده، ولا تمرّر `None`."
    work.expect([part for part in shown if part != ""], parts, message)

    for fault, what in CUTS.items():
        for turns in ([calls[:2]], []):
            ran.clear()
            shown.clear()
            model = ScriptedModel(*turns, answer="جواب طويل لن يصل آخره إلى المستخدم")
            stop = f"{what}: أعد `None`، ولا تشغّل شيئًا، ولا تعد الطلب."
            run = served(work, model, "run_agent", *given, 3, faults=[fault], raised=stop)
            work.require(not ran, f"{what}، وقد شغّلت استدعاءً منه.", got=ran)
            work.require(run.value is None and len(run.requests) == 1, stop)
            work.require(any(shown), "اعرض النص حين يصل، ولا تنتظر نهاية البث.", got=shown)
    stop = "سبب التوقف `content_filter`: أعد `None`، ولا تشغّل شيئًا."
    run = served(work, Filtered(calls[:2]), "run_agent", *given, 3, raised=stop)
    work.require(run.value is None and not ran, stop)
    for limit in (1, 2):
        run = served(work, ScriptedModel(*[calls[:1]] * 6), "run_agent", *given, limit)
        work.expect(len(run.requests), limit, "أرسل `max_steps` طلبًا على الأكثر.")
        work.expect(run.value, None, "أعد `None` إن بلغت الحد بلا جواب.")
