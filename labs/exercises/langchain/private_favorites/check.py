from langchain.agents import create_agent
from langgraph.store.memory import InMemoryStore

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.langchain_model import SimulatedChatModel

TITLES = ["الحيوان", "زقاق المدق", "شروط النهضة"]


def check(work: Work) -> None:
    tools, member = [work.get("save_favorite"), work.get("list_favorites")], work.get("Member")
    store = InMemoryStore()

    def act(member_id: int, call: Call) -> str:
        model = ScriptedModel([call])
        agent = create_agent(SimulatedChatModel(model), tools, context_schema=member, store=store)
        work.call(agent.invoke, {"messages": "مفضلتي"}, context=member(id=member_id))
        return str(model.results[0])

    # One number begins the other, and both members like one of the books.
    first = work.random.randint(1, 9)
    lists = {first: TITLES[:2], first * 11: TITLES[1:], 500: []}
    for member_id, titles in lists.items():
        for title in titles:
            act(member_id, ("save_favorite", {"title": title}))
    work.require(store.list_namespaces(), "احفظ المفضلة في `runtime.store`.")
    for member_id, titles in lists.items():
        text = act(member_id, ("list_favorites", {}))
        shown = [title for title in TITLES if title in text]
        leaked = set(shown) - set(titles)
        message = "رأى العضو مفضلة غيره." if leaked else "لم يجد العضو كل ما حفظه."
        work.expect(shown, titles, message, given=Words(f"Member(id={member_id})"))
