# message: لم يصل الاسمان
from crewai import Agent, Crew, Task
from crewai.tools import tool

from labkit.scripted import ScriptedModel
from toolcall.crewai_model import SimulatedLLM

COPIES = {"البخلاء": 4, "المقدمة": 9}


@tool("count_copies")
def count_copies(title: str) -> str:
    """يعيد عدد نسخ كتاب في المكتبة من عنوانه."""
    return f"عدد النسخ: {COPIES.get(title, 0)}"


@tool("مواعيد العمل")
def opening_hours() -> str:
    """يعيد مواعيد عمل المكتبة."""
    return "من التاسعة إلى الثامنة"
