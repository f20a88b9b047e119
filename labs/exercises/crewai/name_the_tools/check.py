import re

from crewai import Agent, Crew, Task

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.crewai_model import SimulatedLLM

NAMES = ["count_copies", "opening_hours"]


def play(work: Work, tools: list, model: ScriptedModel) -> None:
    agent = Agent(
        role="موظف", goal="العمل", backstory="دقيق.", tools=tools, llm=SimulatedLLM(model)
    )
    task = Task(description="ابدأ.", expected_output="جملة", agent=agent)
    work.call(Crew(agents=[agent], tasks=[task]).kickoff)


def check(work: Work) -> None:
    tools, spy = [work.get(name) for name in NAMES], ScriptedModel()
    play(work, tools, spy)
    sent = [offered["function"] for offered in spy.offered]
    given = [item.name for item in tools]
    work.expect([one["name"] for one in sent], NAMES, "لم يصل الاسمان كما نريد.", given=given)
    for one in sent:
        words = re.findall("[\u0621-\u0652]{2,}", one["description"])
        message = f"اكتب في وصف `{one['name']}` جملة تقول ماذا تعيد."
        work.require(len(words) >= 3, message, given=one["name"], got=one["description"])
    copies = work.get("COPIES")["الأيام"] = work.random.randint(10, 99)
    result = work.call(tools[0].run, title="الأيام")
    work.require(str(copies) in str(result), "يجب أن تبقى الأداة تعيد عدد النسخ.")
