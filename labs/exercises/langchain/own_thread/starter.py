from langchain.agents import create_agent
from langchain_core.runnables import Runnable
from langgraph.checkpoint.memory import InMemorySaver

from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


def chat(agent: Runnable, member_id: int, conversation: str, text: str) -> list:
    thread = "library"
    state = agent.invoke({"messages": text}, {"configurable": {"thread_id": thread}})
    return [message.text for message in state["messages"] if message.type == "human"]


agent = create_agent(SimulatedChatModel(ScriptedModel()), checkpointer=InMemorySaver())
chat(agent, 1, "main", "رقم هاتفي 555")
print(chat(agent, 2, "main", "مرحبًا"))
