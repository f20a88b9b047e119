from dataclasses import dataclass

from langchain.agents import create_agent
from langchain.messages import HumanMessage
from langchain.tools import ToolRuntime, tool
from langgraph.store.memory import InMemoryStore

from toolcall.langchain_model import SimulatedChatModel


@dataclass
class Member:
    id: int


@tool
def save_favorite(title: str, runtime: ToolRuntime[Member]) -> str:
    """يضيف كتابًا إلى المفضلة."""
    assert runtime.store is not None
    runtime.store.put(("favorites", str(runtime.context.id)), title, {"title": title})
    return "أُضيف الكتاب"


@tool
def list_favorites(runtime: ToolRuntime[Member]) -> str:
    """يعرض الكتب المفضلة."""
    assert runtime.store is not None
    items = runtime.store.search(("favorites", str(runtime.context.id)), limit=100)
    return "، ".join(item.key for item in items) or "لا شيء"


tools = [save_favorite, list_favorites]
agent = create_agent(SimulatedChatModel(), tools, context_schema=Member, store=InMemoryStore())
agent.invoke({"messages": [HumanMessage("أضف «البخلاء» إلى المفضلة")]}, context=Member(id=1))
state = agent.invoke({"messages": [HumanMessage("اعرض كتبي المفضلة")]}, context=Member(id=2))
print("ما رآه العضو 2:", state["messages"][-1].text)
