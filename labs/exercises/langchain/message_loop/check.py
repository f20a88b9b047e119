from langchain.tools import tool

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.langchain_model import SimulatedChatModel

WITHOUT = ["langchain.agents.create_agent"]


@tool
def find_shelf(number: int) -> str:
    """يعيد موضع رف."""
    return f"الرف {number}"


def play(work: Work, story: str, *turns: list[Call]) -> list[str]:
    model, given = ScriptedModel(*turns, answer=f"الجواب {work.random.random()}"), Words(story)
    outcome = work.attempt("run", SimulatedChatModel(model), [find_shelf], "أين الكتاب؟", 5)
    work.require(not outcome.error, "خرج استثناء من الحلقة. أعده رسالةً.", given=given)
    work.expect(outcome.value, model.answer, "تابع حتى يأتي رد بلا استدعاء.", given=given)
    expected = ["user"]
    for calls in model.turns:
        expected += ["assistant", *(call["id"] for call in calls)]
    sent = [message.get("tool_call_id", message["role"]) for message in model.seen[-1]]
    work.expect(sent, expected, "بعد كل رد نتيجة لكل استدعاء، تحمل معرّفه.", given=given)
    return model.results


def check(work: Work) -> None:
    numbers = work.random.sample(range(100), 3)
    a, b, c = (("find_shelf", {"number": number}) for number in numbers)
    results = play(work, "استدعاءان معًا، ثم ثالث", [a, b], [c])
    work.expect(results, [f"الرف {number}" for number in numbers], "أرسل نتيجة كل أداة.")
    unknown, _ = play(work, "أداة مجهولة، ثم استدعاء سليم", [("locate", {})], [a])
    work.require(
        "find_shelf" in unknown, "اذكر الأسماء المتاحة.", given=Words("locate"), got=unknown
    )
    refused, _ = play(work, "وسيط ناقص، ثم استدعاء سليم", [("find_shelf", {})], [a])
    work.require("number" in refused, "سمِّ الحقل المرفوض.", given={}, got=refused)
    _, after = play(work, "أداة مجهولة وأخرى سليمة معًا", [("locate", {}), a])
    work.expect(after, f"الرف {numbers[0]}", "خطأ استدعاء لا يلغي الذي معه.")
    for limit in (1, 3, 6):
        model, given = ScriptedModel(*[[a]] * 9), Words(f"نموذج لا يكف، والحد {limit}")
        answer = work.call("run", SimulatedChatModel(model), [find_shelf], "أين الكتاب؟", limit)
        message = "توقف عند الحد، وأعد `None`."
        work.expect((len(model.seen), answer), (limit, None), message, given=given)
    work.require(model.offered, "اعرض الأدوات على النموذج بـ `bind_tools`.")
