from collections.abc import Callable

from langchain.agents import create_agent
from langchain.agents.middleware import ToolCallRequest, wrap_tool_call
from langchain.messages import HumanMessage, ToolMessage
from langchain.tools import tool
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.errors import GraphInterrupt
from langgraph.types import Command, interrupt

from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel

CHARGES: list[tuple[int, int]] = []


@tool
def charge_fine(member_id: int, amount: int) -> str:
    """يخصم غرامة من رصيد عضو."""
    answer = interrupt({"member_id": member_id, "amount": amount})
    if answer is not True:
        return "رُفض الخصم"
    CHARGES.append((member_id, amount))
    return "خُصمت الغرامة"


@wrap_tool_call
def guard(request: ToolCallRequest, handler: Callable) -> ToolMessage:
    try:
        return handler(request)
    except GraphInterrupt:
        raise
    except Exception:
        return ToolMessage("تعطلت الأداة.", tool_call_id=request.tool_call["id"], status="error")


if __name__ == "__main__":
    model = SimulatedChatModel(ScriptedModel([("charge_fine", {"member_id": 3, "amount": 25})]))
    agent = create_agent(model, [charge_fine], middleware=[guard], checkpointer=InMemorySaver())
    thread: RunnableConfig = {"configurable": {"thread_id": "1"}}
    state = agent.invoke({"messages": [HumanMessage("اخصم الغرامة")]}, thread)
    print("توقف؟", "__interrupt__" in state, CHARGES)
    agent.invoke(Command(resume=True), thread)
    print("بعد الموافقة:", CHARGES)
