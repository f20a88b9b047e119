import re

from crewai import Agent, Crew, Task

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.crewai_model import SimulatedLLM
from toolcall.shapes.spelling import fold

NAMES = ["count_copies", "opening_hours"]
MEANINGS = ["نسخ|عدد|متوفر|متاح", "مواعيد|موعد|ساع|وقت|وقات|دوام|فتح"]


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
    for one, meaning in zip(sent, MEANINGS, strict=True):
        words = re.findall("[\u0621-\u0652]{2,}", one["description"])
        message = f"اكتب في وصف `{one['name']}` جملة تقول ماذا تعيد."
        says = len(words) >= 3 and re.search(meaning, fold(one["description"]))
        work.require(bool(says), message, given=one["name"], got=one["description"])
    copies = work.get("COPIES")["الأيام"] = work.random.randint(10, 99)
    result = work.call(tools[0].run, title="الأيام")
    work.require(str(copies) in str(result), "يجب أن تبقى الأداة تعيد عدد النسخ.")
    work.require("التاسعة" in str(work.call(tools[1].run)), "يجب أن تبقى الأداة تعيد المواعيد.")
