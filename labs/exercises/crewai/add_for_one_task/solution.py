from crewai import Agent, Task
from crewai.tools import tool

from toolcall.crewai_model import SimulatedLLM


def task_with(agent: Agent, description: str, extra: list) -> Task:
    by_name = {item.name: item for item in [*agent.tools, *extra]}
    tools = list(by_name.values())
    return Task(description=description, expected_output="جملة", agent=agent, tools=tools)


@tool("search")
def search(query: str) -> str:
    """يبحث في المكتبة."""
    return "نتيجتان"


@tool("calculate")
def calculate(expression: str) -> str:
    """يحسب تعبيرًا."""
    return "42"


analyst = Agent(role="محلل", goal="التحليل", backstory="دقيق.", tools=[search], llm=SimulatedLLM())
print([item.name for item in task_with(analyst, "ابحث واحسب.", [calculate]).tools])
