import asyncio

from agents import Agent, Runner, SQLiteSession, function_tool


@function_tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


agent = Agent(name="Assistant", instructions="أجب بإيجاز.", tools=[get_weather])
session = SQLiteSession("salma")
for city in ("عمّان", "تونس"):
    result = Runner.run_sync(agent, f"ما حالة الطقس في {city}؟", session=session)
    print([item.type for item in result.new_items], result.final_output)


async def main():
    print((await Runner.run(agent, "ما حالة الطقس في بغداد؟")).final_output)
    streamed = Runner.run_streamed(agent, "ما حالة الطقس في الرباط؟")
    print([e.name async for e in streamed.stream_events() if e.type == "run_item_stream_event"])


asyncio.run(main())
