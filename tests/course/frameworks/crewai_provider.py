from crewai import Agent, Crew, Task
from crewai.tools import tool

asked = []


@tool("get_weather")
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    asked.append(city)
    return f"مشمس في {city}"


agent = Agent(role="مساعد", goal="الإجابة", backstory="خبير", llm="gpt-4o", tools=[get_weather])
task = Task(description="ما حالة الطقس في عمّان؟", expected_output="جملة", agent=agent)
print(Crew(agents=[agent], tasks=[task]).kickoff().raw, asked)
