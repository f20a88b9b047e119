from collections.abc import Sequence
from typing import Any

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall import Tool
from toolcall.shapes import Definition, Message

WITHOUT = ["toolcall.run_loop"]
REQUEST = "أين الكتاب؟"
SCHEMA = {"type": "object", "properties": {"number": {"type": "integer"}}}


class EmptyListModel(ScriptedModel):
    """Answers with `tool_calls` present and empty, as some servers do."""

    def respond(
        self, messages: Sequence[Message], tools: Sequence[Definition], **options: Any
    ) -> Message:
        return {"tool_calls": []} | super().respond(messages, tools, **options)


def play(
    work: Work, sizes: list[int], limit: int, kind: type[ScriptedModel] = ScriptedModel
) -> tuple[ScriptedModel, object, list[int]]:
    """Runs the learner's loop on a model that makes this many calls in each turn."""
    ran: list[int] = []

    def shelf(number: int) -> str:
        ran.append(number)
        return f"الرف {number}"

    turns = [[("shelf", {"number": work.random.randrange(999)}) for _ in range(n)] for n in sizes]
    model = kind(*turns, answer=f"الجواب {work.random.randint(1, 99)}")
    tools = {"shelf": Tool("shelf", "يعيد موضع رف.", SCHEMA, shelf)}
    return model, work.call("run_agent", model, tools, REQUEST, limit), ran


def check_answer(work: Work, sizes: list[int]) -> None:
    model, answer, ran = play(work, sizes, 4)
    given = Words(f"عدد الاستدعاءات في كل جولة قبل الجواب: {sizes}، وحد الخطوات: 4")
    work.expect(answer, model.answer, "تابع حتى يأتي رد بلا استدعاء، ثم أعد نصه.", given=given)
    work.expect(len(model.seen), len(sizes) + 1, "توقف عن سؤال النموذج حين يجيب.", given=given)
    sent = [message for message in model.seen[-1] if message.get("role") != "system"]
    work.expect(
        [message.get("role") for message in sent],
        ["user", *(role for size in sizes for role in ("assistant", *["tool"] * size))],
        "أضف إلى المحادثة رد النموذج، ثم نتيجة كل استدعاء فيه.",
        given=given,
    )
    work.expect(
        sorted(message.get("tool_call_id", "") for message in sent if message["role"] == "tool"),
        [call["id"] for calls in model.turns for call in calls],
        "كل نتيجة تحمل معرّف استدعائها.",
        given=given,
    )
    work.expect(sent[0].get("content"), REQUEST, "ابدأ المحادثة بطلب المستخدم.", given=given)
    message = "أضف رد النموذج كما هو، ومعه `tool_calls`، فالنتائج تشير إليها."
    work.require(model.calls_kept, message, given=given, got=sent)
    work.expect(len(ran), sum(sizes), "شغّل الأداة مرة واحدة لكل استدعاء.", given=given)
    # The last turn may rightly offer none, so that the model has to answer.
    if len(model.seen) < 4:
        message = "أرسل تعريفات الأدوات في كل جولة، فالنموذج لا يتذكرها."
        work.require(model.offered, message, given=given, got=model.offered)


def check(work: Work) -> None:
    for sizes in ([], [1], [3, 2]):
        check_answer(work, sizes)
    model, answer, _ = play(work, [1], 4, EmptyListModel)
    given = Words('جواب فيه "tool_calls": []')
    message = "الرد الذي قائمة استدعاءاته فارغة جواب أيضًا."
    work.require(answer == model.answer and len(model.seen) == 2, message, given=given)
    for limit in (2, 1, 7):
        model, answer, _ = play(work, [1] * 20, limit)
        given = Words(f"نموذج لا يكف عن الاستدعاء، وحد الخطوات: {limit}")
        work.expect(len(model.seen), limit, "اسأل النموذج `max_steps` مرة ثم توقف.", given=given)
        work.expect(answer, None, "أعد `None` حين تبلغ الحد بلا جواب.", given=given)
    check_answer(work, [1, 1, 1])
