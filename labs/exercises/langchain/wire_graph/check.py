from langchain.tools import tool
from langgraph.errors import GraphRecursionError

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


@tool
def find_shelf(number: int) -> str:
    """يعيد موضع رف."""
    return f"الرف {number}"


def check(work: Work) -> None:
    for turns in (1, 0, 3):
        numbers = work.random.sample(range(100), turns)
        model = ScriptedModel(*[[("find_shelf", {"number": number})] for number in numbers])
        graph = work.call("build", SimulatedChatModel(model), [find_shelf])
        outcome = work.attempt(graph.invoke, {"messages": "أين الكتاب؟"}, {"recursion_limit": 12})
        given = Words(f"جولات الاستدعاء قبل الجواب: {turns}")
        endless = isinstance(outcome.error, GraphRecursionError)
        work.require(
            not endless, "الرسم لا ينتهي. اجعل السهم الخارج من النموذج مشروطًا.", given=given
        )
        if outcome.error:
            raise work.failed("توقف الرسم بخطأ.", given=given) from outcome.error
        kinds = [message.type for message in outcome.value["messages"]]
        expected = ["human", *["ai", "tool"] * turns, "ai"]
        if kinds[-1] == "tool":
            work.expect(kinds, expected, "عملت الأداة، ولا سهم يعود بنتيجتها.", given=given)
        work.expect(kinds, expected, "وجّه استدعاءات النموذج إلى عقدة الأدوات.", given=given)
        work.expect(model.results, [f"الرف {n}" for n in numbers], "شغّل الأدوات التي وصلتك.")
