# message: رأى العضو مفضلة غيره
from dataclasses import dataclass

from langchain.agents import create_agent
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
    items = runtime.store.search(("favorites",))
    return "، ".join(item.key for item in items) or "لا شيء"
