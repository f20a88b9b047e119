from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware, ToolCallRequest, wrap_tool_call
from langchain.chat_models import BaseChatModel
from langchain.messages import ToolMessage
from langchain.tools import ToolException, ToolRuntime, tool
from pydantic import Field

from toolcall.langchain_model import SimulatedChatModel

LOANS: list[tuple[int, str, int]] = []


@dataclass
class Member:
    id: int


def lend(member_id: int, title: str, days: int) -> str:
    if title == "مخطوطة":
        raise OSError("/srv/vault/FAKE-VAULT-KEY is locked")
    if title not in ("البخلاء", "المقدمة", "الأيام"):
        raise ToolException(f"ليس في الفهرس كتاب بعنوان {title}.")
    LOANS.append((member_id, title, days))
    return f"سُجّلت استعارة {title}"


@tool
def borrow(member_id: int, title: str, days: int) -> str:
    """يسجّل استعارة كتاب لعدد من الأيام."""
    return lend(member_id, title, days)


def ask(model: BaseChatModel, member_id: int, request: str) -> str:
    agent = create_agent(model, [borrow])
    state = agent.invoke({"messages": [{"role": "user", "content": request}]})
    return state["messages"][-1].text


print(ask(SimulatedChatModel(), 1, "سجّل استعارة «البخلاء» للعضو رقم 5 لمدة 20 يومًا"))
print(LOANS)
