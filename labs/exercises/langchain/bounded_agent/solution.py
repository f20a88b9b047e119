from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware
from langchain.chat_models import BaseChatModel
from langchain.tools import tool
from langchain_core.runnables import Runnable

from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


def make_agent(model: BaseChatModel, tools: list, max_calls: int) -> Runnable:
    limit = ModelCallLimitMiddleware(run_limit=max_calls)
    return create_agent(model, tools, middleware=[limit])


@tool
def search(query: str) -> str:
    """يبحث في المكتبة."""
    return "لا نتائج"


# نموذج مكتوب سلفًا، يعيد البحث عشرين مرة
stubborn = ScriptedModel(*[[("search", {"query": "العنقاء"})]] * 20)
agent = make_agent(SimulatedChatModel(stubborn), [search], 3)
agent.invoke({"messages": "أين تعيش العنقاء؟"})
print("طلبات النموذج:", len(stubborn.seen))
