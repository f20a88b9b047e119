from crewai import Agent
from crewai.flow.flow import Flow, and_, listen, or_, router, start
from crewai.tools import tool
from pydantic import BaseModel

from toolcall.crewai_model import SimulatedLLM

seen = []


class Smallest(Flow):
    @start()
    def choose(self):
        self.state["city"] = "مسقط"
        return "مسقط"

    @listen(choose)
    def greet(self, city):
        return f"أهلًا من {city}"


@tool("get_weather")
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


class Trip(BaseModel):
    city: str = ""
    weather: str = ""


class Planning(Flow[Trip]):
    @start()
    def look(self):
        observer = Agent(
            role="راصد", goal="المساعدة", backstory="خبير", tools=[get_weather], llm=SimulatedLLM()
        )
        self.state.weather = observer.kickoff(f"ما حالة الطقس في {self.state.city}؟").raw

    @router(look)
    def decide(self):
        return "sunny" if "مشمس" in self.state.weather else "rainy"

    @listen("sunny")
    def walk(self):
        seen.append("walk")

    @listen("rainy")
    def stay(self):
        seen.append("stay")

    @listen(or_(walk, stay))
    async def pack(self):
        seen.append("pack")

    @listen(and_(look, pack))
    def finish(self):
        return self.state.weather


results = [Smallest().kickoff(), Planning().kickoff(inputs={"city": "تونس"})]
assert results[0] == "أهلًا من مسقط"
assert "مشمس في تونس" in results[1]
assert seen == ["walk", "pack"]
print(results)
