from labkit.checks import Work
from labkit.scripted import ScriptedModel
from labkit.served import served

SCHEMA = {"type": "object", "properties": {"key": {"type": "string"}}}
TOOLS = [{"name": name, "input_schema": SCHEMA} for name in ("find", "lend")]


def check(work: Work) -> None:
    ran = []

    def find(key: str = "") -> str:
        ran.append(key)
        return f"وجدت {key}"

    def lend(key: str) -> str:
        raise ValueError(f"لا نسخة من {key}")

    given = (work.word(), TOOLS, {"find": find, "lend": lend})
    keys = [work.word() for _ in range(4)]
    names = ("lend", work.word(), "find", "find")
    calls = [(name, {"key": key}) for name, key in zip(names, keys, strict=True)]
    model = ScriptedModel(calls[:3], calls[3:], answer=work.word())
    run = served(work, model, "run_agent", *given, 3, api="anthropic")
    work.expect(run.value, model.answer, "أعد نص الرد الذي انتهى بـ `end_turn`.")
    sent = run.requests[-1].body["messages"]
    roles = ["user", "assistant", "user", "assistant", "user"]
    one_each = "أرسل المحادثة كلها، واجمع نتائج كل رد في رسالة واحدة."
    work.expect([one["role"] for one in sent], roles, one_each)
    kinds = [block["type"] for block in run.requests[0].reply["content"]]
    work.expect([b["type"] for b in sent[1]["content"]], kinds, "أعد رد النموذج بكتله كلها.")
    flags = [bool(block.get("is_error")) for block in sent[2]["content"]]
    work.expect(flags, [True, True, False], "ضع `is_error` في النتائج الفاشلة وحدها.")
    work.require(keys[0] in model.results[0], "أرسل نص الاستثناء.", got=model.results[0])
    work.expect(model.results[2:], [f"وجدت {key}" for key in keys[2:]], "أرسل نتيجة الدالة.")

    for fault, turns in (("token_limit", [calls[2:]]), ("token_limit", []), ("refusal", [])):
        ran.clear()
        run = served(work, ScriptedModel(*turns), "run_agent", *given, 3, faults=[fault])
        work.require(not ran, "لا تشغّل شيئًا من رد توقف بـ `max_tokens`.", got=ran)
        reason = run.requests[0].reply["stop_reason"]
        work.expect(run.value, None, f"أعد `None` حين يكون سبب التوقف `{reason}`.")
    for limit in (1, 2):
        run = served(work, ScriptedModel(*[calls[3:]] * 6), "run_agent", *given, limit)
        work.expect(len(run.requests), limit, "أرسل `max_steps` طلبًا على الأكثر.")
        work.expect(run.value, None, "أعد `None` إن بلغت الحد بلا جواب.")
