from crewai import Agent, BaseLLM, Crew, Task
from crewai.tools import tool

from labworld import office, web
from toolcall.crewai_model import SimulatedLLM


@tool("search")
def search(query: str) -> str:
    """يبحث في صفحات المكتبة."""
    return str(web.search(query))


@tool("read_page")
def read_page(url: str) -> str:
    """يقرأ صفحة من رابطها."""
    return web.fetch(url)


@tool("save_note")
def save_note(fact: str, source: str) -> str:
    """يحفظ معلومة في الدفتر مع مصدرها."""
    return office.save_note(fact, source)


def make_crew(llm: BaseLLM) -> Crew:
    def member(role: str, tools: list) -> Agent:
        return Agent(role=role, goal="تقرير دقيق", backstory="خبير.", tools=tools, llm=llm)

    analyst = member("محلل", [search, read_page])
    writer = member("كاتب", [])
    reviewer = member("مراجع", [read_page, save_note])
    tasks = [
        Task(description="ابحث عن الأسطرلاب.", expected_output="حقائق", agent=analyst),
        Task(description="اكتب فقرة.", expected_output="فقرة", agent=writer),
        Task(description="راجع واحفظ.", expected_output="جملة", agent=reviewer),
    ]
    return Crew(agents=[analyst, writer, reviewer], tasks=tasks)


for task in make_crew(SimulatedLLM()).tasks:
    print(task.description, [item.name for item in task.tools])
