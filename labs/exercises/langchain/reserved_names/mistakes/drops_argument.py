# message: الوسائط الثلاثة
from langchain.agents import create_agent
from langchain.tools import tool

from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


@tool
def schedule_film(title: str, minutes: int) -> str:
    """يجدول عرض فيلم في قاعة المكتبة."""
    return f"{title}: {minutes} دقيقة"
