import json
from collections.abc import Callable

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate

CITIES = ["تونس", "الرباط", "بغداد", "جدة", "الخرطوم", "صنعاء"]
FUNCTIONS: dict[str, Callable[..., object]] = {
    "find_branch": lambda city: {"branch": f"فرع {city}", "open": True},
    "count_books": lambda city: {"books": len(city), "note": None},
}
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": n, "parameters": SCHEMA}} for n in FUNCTIONS]


def check(work: Work) -> None:
    def run(turns: list, max_steps: int) -> tuple[object, ScriptedModel, str]:
        answer = f"الجواب رقم {work.random.randrange(100)}"
        model = ScriptedModel(*turns, answer=answer)
        with simulate(model=model) as provider:
            outcome = work.attempt("run_agent", "سؤال", TOOLS, FUNCTIONS, max_steps)
        for request in provider.requests:
            sent = Words(json.dumps(request.body.get("messages"), ensure_ascii=False))
            refused = f"رفض المزوّد طلبك. {request.explanation}"
            work.require(request.status == 200, refused, got=sent)
            work.require(request.body.get("tools") == TOOLS, "أرسل `tools` في كل طلب.", got=sent)
        if outcome.error:
            raise work.failed("توقفت شيفرتك بخطأ.") from outcome.error
        return outcome.value, model, answer

    calls = [(name, {"city": work.random.choice(CITIES)}) for name in [*FUNCTIONS, *FUNCTIONS]]
    got, model, answer = run([calls[:3], calls[3:]], 3)
    work.expect(got, answer, "أعد نص أول رد لا استدعاء فيه.")
    opening = [one["content"] for one in model.seen[-1] if one["role"] == "user"]
    whole = opening == ["سؤال"] and len(model.results) == len(calls)
    work.require(whole, "أرسل المحادثة كلها في كل طلب.", got=model.seen[-1])
    for (name, arguments), text in zip(calls, model.results, strict=True):
        result = FUNCTIONS[name](**arguments)
        work.require("\\u" not in text, "أبقِ العربية مقروءة بـ `ensure_ascii=False`.", got=text)
        try:
            read = json.loads(text)
        except ValueError:
            read = text
        work.expect(read, result, "اكتب نتيجة الدالة نص JSON.")
    for limit in (1, 4):
        got, model, _ = run([calls[:1]] * 6, limit)
        work.expect(len(model.seen), limit, "اسأل النموذج `max_steps` مرة على الأكثر.")
        work.expect(got, None, "أعد `None` إن بلغت الحد بلا جواب.")
