from langchain.tools import tool

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.langchain_model import SimulatedChatModel

TURN: list[Call] = [("search", {"query": "الرخ"})]


@tool
def search(query: str) -> str:
    """يبحث في المكتبة."""
    return "لا نتائج"


def check(work: Work) -> None:
    for limit in (1, 2, work.random.randint(4, 5)):
        model = ScriptedModel(*[TURN] * 12)
        agent = work.call("make_agent", SimulatedChatModel(model), [search], limit)
        given = Words(f"نموذج لا يكف، والحد {limit}")
        for request in (1, 2):
            error = work.attempt(agent.invoke, {"messages": "ابحث"}).error
            work.require(not error, "انتهِ عند الحد دون استثناء.", given=given)
            message = "اسأل النموذج `max_calls` مرة في كل طلب، ثم توقف."
            work.expect(len(model.seen), limit * request, message, given=given)
    model = ScriptedModel(TURN, answer="لم أجده.")
    agent = work.call("make_agent", SimulatedChatModel(model), [search], 3)
    last = work.call(agent.invoke, {"messages": "ابحث"})["messages"][-1]
    work.expect(last.text, model.answer, "الطلب الذي يُجاب قبل الحد يأخذ جوابه.")
    work.expect(model.results, ["لا نتائج"], "أعطِ الوكيل الأدوات.")
