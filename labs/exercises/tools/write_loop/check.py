import json

from labkit.checks import Words, Work
from toolcall import Tool

SCHEMA = {"type": "object", "properties": {"number": {"type": "integer"}}}
TOOLS = {"shelf": Tool("shelf", "يعيد موضع رف.", SCHEMA, lambda number: f"الرف {number}")}


class Script:
    """Makes the given turns of calls, then answers, and keeps what it was sent."""

    def __init__(self, turns: list[list[dict]], answer: str) -> None:
        self.turns, self.answer = turns, answer
        self.seen: list[list[dict]] = []
        self.offered: list = []

    def respond(self, messages: list[dict], tools: list, **options: object) -> dict:
        self.seen.append(list(messages))
        self.offered = list(tools)
        if len(self.seen) > len(self.turns):
            return {"role": "assistant", "content": self.answer}
        calls = self.turns[len(self.seen) - 1]
        return {"role": "assistant", "content": "لحظة من فضلك.", "tool_calls": calls}


def script(work: Work, turns: int) -> Script:
    def call(number: int) -> dict:
        function = {"name": "shelf", "arguments": json.dumps({"number": number})}
        return {"id": f"call_{number}", "type": "function", "function": function}

    numbers = work.random.sample(range(100, 999), turns)
    return Script([[call(number)] for number in numbers], f"الجواب {work.random.randint(1, 99)}")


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
