from langchain.chat_models import BaseChatModel
from langchain.messages import HumanMessage, ToolCall, ToolMessage
from langchain.tools import tool
from pydantic import ValidationError

from toolcall.langchain_model import SimulatedChatModel


def answer_call(call: ToolCall, by_name: dict) -> ToolMessage:
    if call["name"] not in by_name:
        text = f"أداة مجهولة. المتاح: {', '.join(by_name)}"
        return ToolMessage(text, tool_call_id=call["id"], status="error")
    try:
        return by_name[call["name"]].invoke(call)
    except ValidationError as error:
        return ToolMessage(str(error), tool_call_id=call["id"], status="error")


def run(model: BaseChatModel, tools: list, request: str, max_steps: int) -> str | None:
    by_name = {item.name: item for item in tools}
    bound = model.bind_tools(tools)
    messages: list = [HumanMessage(request)]
    for _ in range(max_steps):
        reply = bound.invoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            return reply.text
        for call in reply.tool_calls:
            messages.append(answer_call(call, by_name))
    return None


@tool
def extend_loan(days: int) -> str:
    """يمدد استعارة الكتاب عددًا من الأيام."""
    return f"مُدّدت الاستعارة. الأيام المضافة: {days}"


print(run(SimulatedChatModel(), [extend_loan], "مدد الاستعارة 7 أيام", 5))
