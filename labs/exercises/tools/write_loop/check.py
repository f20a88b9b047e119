from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall import Tool

SCHEMA = {"type": "object", "properties": {"number": {"type": "integer"}}}
TOOLS = {"shelf": Tool("shelf", "يعيد موضع رف.", SCHEMA, lambda number: f"الرف {number}")}


def script(work: Work, turns: int) -> ScriptedModel:
    calls = [[("shelf", {"number": number})] for number in work.random.sample(range(999), turns)]
    return ScriptedModel(*calls, answer=f"الجواب {work.random.randint(1, 99)}")


def check(work: Work) -> None:
    for turns in (0, 1, 3):
        model = script(work, turns)
        answer = work.call("run_agent", model, TOOLS, "أين الكتاب؟", 4)
        given = Words(f"عدد دورات الاستدعاء قبل الجواب: {turns}، وحد الخطوات: 4")
        work.expect(answer, model.answer, "تابع حتى يأتي رد بلا استدعاء، ثم أعد نصه.", given=given)
        work.expect(len(model.seen), turns + 1, "توقف عن سؤال النموذج حين يجيب.", given=given)
        work.expect(
            [message.get("role") for message in model.seen[-1]],
            ["user", *["assistant", "tool"] * turns],
            "أضف إلى المحادثة رد النموذج، ثم نتيجة استدعائه.",
            given=given,
        )
        work.expect(
            [message.get("tool_call_id") for message in model.seen[-1][2::2]],
            [calls[0]["id"] for calls in model.turns],
            "كل نتيجة تحمل معرّف استدعائها.",
            given=given,
        )
    for limit in (2, 5):
        model = script(work, 20)
        answer = work.call("run_agent", model, TOOLS, "أين الكتاب؟", limit)
        given = Words(f"نموذج لا يكف عن الاستدعاء، وحد الخطوات: {limit}")
        work.expect(len(model.seen), limit, "اسأل النموذج `max_steps` مرة ثم توقف.", given=given)
        work.expect(answer, None, "أعد `None` حين تبلغ الحد بلا جواب.", given=given)
