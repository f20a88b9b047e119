from dataclasses import dataclass

from langchain.agents import create_agent
from langchain.messages import HumanMessage
from langchain.tools import ToolRuntime, tool

from labworld import database
from toolcall.langchain_model import SimulatedChatModel


@dataclass
class Member:
    id: int


def titles(member_id: int, status: str) -> str:
    rows = database.connect().execute(
        "SELECT title FROM loans JOIN books ON books.id = book_id"
        " WHERE member_id = ? AND status = ?",
        (member_id, status),
    )
    return "، ".join(title for (title,) in rows) or "لا شيء"


@tool
def list_loans(member_id: int, status: str = "open") -> str:
    """يعرض استعارات العضو: open أو late أو returned."""
    return titles(member_id, status)


agent = create_agent(SimulatedChatModel(), [list_loans], context_schema=Member)
state = agent.invoke({"messages": [HumanMessage("اعرض استعارات العضو رقم 5")]}, context=Member(id=1))
print(state["messages"][-1].text)
