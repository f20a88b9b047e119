from crewai import Agent, Crew, Task
from crewai.tools import tool

from labkit.scripted import ScriptedModel
from toolcall.crewai_model import SimulatedLLM

COPIES = {"البخلاء": 4, "المقدمة": 9}


@tool("count_copies")
def count_copies(title: str) -> str:
    """يعيد عدد نسخ كتاب في المكتبة من عنوانه."""
    return f"عدد النسخ: {COPIES.get(title, 0)}"


@tool("opening_hours")
def opening_hours() -> str:
    """يعيد مواعيد عمل المكتبة."""
    return "من التاسعة إلى الثامنة"


if __name__ == "__main__":
    spy = ScriptedModel()
    tools = [count_copies, opening_hours]
    agent = Agent(
        role="موظف", goal="الإجابة", backstory="ودود.", tools=tools, llm=SimulatedLLM(spy)
    )
    task = Task(description="أجب.", expected_output="جملة", agent=agent)
    Crew(agents=[agent], tasks=[task]).kickoff()
    print([offered["function"]["name"] for offered in spy.offered])
