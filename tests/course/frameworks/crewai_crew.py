import asyncio
import tempfile
from contextlib import chdir
from pathlib import Path

from crewai import Agent, Crew, Task
from crewai.hooks import before_tool_call
from crewai.tools import BaseTool, tool
from crewai_tools import DirectoryReadTool, FileReadTool, FileWriterTool

from toolcall.crewai_model import SimulatedLLM
from toolcall.events import listening

QUESTION = "ما حالة الطقس في دمشق؟"


@tool("get_weather")
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


class Weather(BaseTool):
    name: str = "get_weather"
    description: str = "يعيد حالة الطقس في مدينة."

    def _run(self, city: str) -> str:
        print("ran for", city)
        return f"غائم في {city}"


def agent(role, *tools):
    return Agent(
        role=role, goal="المساعدة", backstory="خبير", tools=list(tools), llm=SimulatedLLM()
    )


def crew(weather, **options):
    task = Task(
        description=QUESTION, expected_output="جملة", agent=agent("راصد", weather), **options
    )
    return Crew(agents=[task.agent], tasks=[task])


async def asynchronously():
    print((await crew(get_weather).akickoff()).raw)
    print((await crew(get_weather).kickoff_async()).raw)


print(crew(get_weather).kickoff().raw)
asyncio.run(asynchronously())
print(crew(get_weather, async_execution=True).kickoff().raw)
print(agent("راصد", get_weather).kickoff(QUESTION).raw)

with listening() as events:
    print(crew(Weather(result_as_answer=True)).kickoff().raw)
print([(event["kind"], event["messages"][-1]["content"]) for event in events])

once = Weather(max_usage_count=1)
print([crew(once).kickoff().raw for _ in range(2)])

observer, writer = agent("راصد", get_weather), agent("كاتب")
tasks = [
    Task(description="ما حالة الطقس في {city}؟", expected_output="جملة", agent=observer),
    Task(description="اكتب تقريرًا قصيرًا.", expected_output="فقرة", agent=writer),
]
team = Crew(agents=[observer, writer], tasks=tasks)
print([output.raw for output in team.kickoff(inputs={"city": "تونس"}).tasks_output])
print([output.tasks_output[0].raw for output in team.kickoff_for_each([{"city": "مسقط"}])])

with tempfile.TemporaryDirectory() as folder, chdir(folder):
    FileWriterTool().run(filename="hours.txt", content="نفتح في التاسعة")
    print(Path("hours.txt").exists(), FileReadTool().run(file_path="hours.txt"))
    print("hours.txt" in DirectoryReadTool().run(directory="."))


@before_tool_call
def refuse(context):
    print("asked about", context.tool_name, context.tool_input)
    return False


print(crew(Weather()).kickoff().raw)
