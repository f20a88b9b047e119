from langchain.agents import create_agent
from langchain.messages import HumanMessage
from langchain.tools import tool

from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


@tool
def schedule_film(title: str, minutes: int, layout: str) -> str:
    """يجدول عرض فيلم في قاعة المكتبة."""
    return f"{title}: {minutes} دقيقة، بترتيب {layout}"


# نموذج مكتوب سلفًا، يستدعي الأداة بأسماء وسائطها أيًا كانت
arguments = dict(zip(schedule_film.args, ["وجدة", 98, "مسرح"], strict=True))
model = SimulatedChatModel(ScriptedModel([("schedule_film", arguments)]))
state = create_agent(model, [schedule_film]).invoke({"messages": [HumanMessage("جدول العرض")]})
print(state["messages"][2].text)
