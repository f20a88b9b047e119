from langchain.agents import create_agent
from langchain.messages import HumanMessage
from langchain.tools import tool

from toolcall.langchain_model import SimulatedChatModel

APOLOGY = "تعذّر تنفيذ طلبك. جرّب صياغة أخرى."


def final_text(messages: list) -> str:
    return messages[-1].text


@tool(return_direct=True)
def print_receipt(loan_id: int) -> str:
    """يطبع إيصال استعارة برقمها."""
    return f"إيصال {loan_id}"


agent = create_agent(SimulatedChatModel(faults=["missing_field"]), [print_receipt])
state = agent.invoke({"messages": [HumanMessage("اطبع إيصال الاستعارة رقم 8")]})
print(final_text(state["messages"]))
