from typing import Any

from langchain.agents import create_agent
from langchain.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel

THREAD = {"configurable": {"thread_id": "1"}}


@tool
def broken() -> str:
    """أداة معطلة."""
    raise ConnectionError("FAKE-KEY")


def agent_on(work: Work, model: ScriptedModel) -> Any:
    tools, layers = [work.get("charge_fine"), broken], [work.get("guard")]
    chat = SimulatedChatModel(model)
    return create_agent(chat, tools, middleware=layers, checkpointer=InMemorySaver())


def check(work: Work) -> None:
    charges = work.get("CHARGES")
    for answer in (True, False, "لا", 1):
        charges.clear()
        fine = {"member_id": work.random.randint(1, 9), "amount": work.random.randint(10, 99)}
        model = ScriptedModel([("charge_fine", fine)])
        agent, given = agent_on(work, model), Words(f"resume={answer!r}")
        paused = work.call(agent.invoke, {"messages": "اخصم"}, THREAD).get("__interrupt__")
        work.require(paused, "لم يتوقف الوكيل. دع `GraphInterrupt` يمر من الطبقة.", given=fine)
        work.expect(paused[0].value, fine, "اعرض العضو والمبلغ.", given=fine)
        work.expect(charges, [], "خُصم المبلغ قبل الموافقة.", given=fine)
        work.call(agent.invoke, Command(resume=answer), THREAD)
        expected = [tuple(fine.values())] if answer is True else []
        work.expect(charges, expected, "اخصم مرة واحدة، عند `True` وحدها.", given=given)
        refused = model.results[0].replace("ُ", "").startswith("رفض")
        work.expect(refused, answer is not True, "ابدأ نتيجة الرفض وحدها بـ «رُفض».", given=given)
    agent = agent_on(work, ScriptedModel([("broken", {})]))
    error = work.attempt(agent.invoke, {"messages": "جرّب"}, THREAD).error
    work.require(not error, "أبقِ الطبقة تلتقط بقية الاستثناءات.", given=Words("أداة معطلة"))
