# message: أكثر من 6 مرات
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
def borrow(
    title: str,
    days: Annotated[int, Field(ge=1, le=30, description="المدة بالأيام")],
    runtime: ToolRuntime[Member],
) -> str:
    """يسجّل استعارة كتاب لعدد من الأيام."""
    return lend(runtime.context.id, title, days)


@wrap_tool_call
def guard(request: ToolCallRequest, handler: Callable) -> ToolMessage:
    try:
        return handler(request)
    except ToolException as error:
        text = str(error)
    except Exception:
        text = "تعطلت الأداة لسبب داخلي."
    return ToolMessage(text, tool_call_id=request.tool_call["id"], status="error")


def ask(model: BaseChatModel, member_id: int, request: str) -> str:
    middleware: list = [guard]
    agent = create_agent(model, [borrow], middleware=middleware, context_schema=Member)
    state = agent.invoke(
        {"messages": [{"role": "user", "content": request}]},
        context=Member(id=member_id),
    )
    return state["messages"][-1].text
