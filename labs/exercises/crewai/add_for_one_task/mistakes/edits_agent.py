# message: بقيت أداة إضافية
from crewai import Agent, Task
from crewai.tools import tool

from toolcall.crewai_model import SimulatedLLM


def task_with(agent: Agent, description: str, extra: list) -> Task:
    agent.tools += extra
    by_name = {item.name: item for item in agent.tools}
    tools = list(by_name.values())
    return Task(description=description, expected_output="جملة", agent=agent, tools=tools)
