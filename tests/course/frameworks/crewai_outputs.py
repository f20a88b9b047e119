from crewai import Agent, Crew, Process, Task
from crewai.tools import tool
from pydantic import BaseModel

from toolcall.crewai_model import SimulatedLLM

QUESTION = "ما حالة الطقس في دمشق؟"


@tool("get_weather")
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return '{"temperature": 18, "condition": "غائم"}'


class Weather(BaseModel):
    temperature: int
    condition: str


class Report(Weather):
    city: str


def agent(model=None):
    llm = SimulatedLLM(model)
    return Agent(role="راصد", goal="المساعدة", backstory="خبير", tools=[get_weather], llm=llm)


def kickoff(model=None, **options):
    task = Task(description=QUESTION, expected_output="ثلاث نقاط", agent=agent(model), **options)
    return Crew(agents=[task.agent], tasks=[task], process=Process.sequential).kickoff()


expected = Report(city="دمشق", temperature=18, condition="غائم")
assert kickoff(output_pydantic=Report).pydantic == expected
assert kickoff(output_json=Report).json_dict == expected.model_dump()
assert agent().kickoff(QUESTION, response_format=Weather).pydantic.temperature == 18
print(kickoff(guardrail=lambda output: ("18" in output.raw, output.raw)).raw)


class Signing:
    """A real model's reply, with the fields that must go back to it."""

    def respond(self, messages, tools, **options):
        self.seen = messages
        if any(message["role"] == "tool" for message in messages):
            return {"role": "assistant", "content": "تم"}
        function = {"name": "get_weather", "arguments": '{"city": "دمشق"}'}
        call = {"id": "a", "type": "function", "function": function, "extra_content": {"s": "1"}}
        return {"role": "assistant", "tool_calls": [call], "reasoning_content": "أفكر"}


model = Signing()
kickoff(model)
assert "ثلاث نقاط" in model.seen[1]["content"]
assert model.seen[2]["reasoning_content"] == "أفكر"
assert model.seen[2]["tool_calls"][0]["extra_content"] == {"s": "1"}
