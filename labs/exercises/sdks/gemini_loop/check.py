from typing import Any

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served

SCHEMA = {"type": "object", "properties": {"key": {"type": "string"}}}
DECLARATIONS = [{"name": name, "parameters": SCHEMA} for name in ("find", "lend")]


class Filtered(ScriptedModel):
    """Its calls arrive whole, in a reply that the provider then blocks."""

    def respond(self, *args: Any, **options: Any) -> Any:
        reply = super().respond(*args, **options)
        return reply | {"content": None, "finish_reason": "content_filter"}


def check(work: Work) -> None:
    ran = []

    def find(key: str) -> str:
        ran.append(key)
        return f"وجدت {key}"

    def lend(key: str) -> str:
        raise ValueError(f"لا نسخة من {key}")

    given = (work.word(), DECLARATIONS, {"find": find, "lend": lend})
    keys = [work.word() for _ in range(3)]
    calls = [("lend", {"key": keys[0]}), *(("find", {"key": key}) for key in keys[1:])]
    model = ScriptedModel(calls[:2], calls[2:], answer=work.word())
    run = served(work, model, "run_agent", *given, 3, api="gemini")
    work.expect(run.value, model.answer, "أعد نص أول رد لا استدعاء فيه.")
    sent = run.requests[-1].body["contents"]
    work.expect(len(sent), 5, "أرسل المحادثة كلها: السؤال، ثم كل رد ورسالة نتائجه.")
    reply = run.requests[0].reply["candidates"][0]["content"]
    work.expect(sent[1], reply, "أعد رد النموذج كما وصل، بأجزائه كلها.")
    ids = [part["functionCall"]["id"] for part in reply["parts"] if "functionCall" in part]
    results = [part["functionResponse"] for part in sent[2]["parts"]]
    work.expect([one.get("id") for one in results], ids, "انسخ معرّف كل استدعاء إلى نتيجته.")
    failed, found = (one["response"] for one in results)
    told = keys[0] in str(failed.get("error"))
    work.require(told, "ضع نص الاستثناء تحت المفتاح `error`.", got=failed)
    work.expect(found, {"output": f"وجدت {keys[1]}"}, "ضع النتيجة تحت المفتاح `output`.")

    stop = "إن لم يكن `finish_reason` هو `STOP` فأعد `None`، ولا تشغّل شيئًا."
    for fault in ("token_limit", "refusal"):
        ran.clear()
        model = ScriptedModel(calls[1:])
        run = served(work, model, "run_agent", *given, 3, faults=[fault], raised=stop)
        work.require(run.value is None and not ran, stop)
    run = served(work, Filtered(calls[1:]), "run_agent", *given, 3, raised=stop)
    work.require(run.value is None and not ran, stop)
    for limit in (1, 2):
        run = served(work, ScriptedModel(*[calls[2:]] * 6), "run_agent", *given, limit)
        work.expect(len(run.requests), limit, "أرسل `max_steps` طلبًا على الأكثر.")
        work.expect(run.value, None, "أعد `None` إن بلغت الحد بلا جواب.")
