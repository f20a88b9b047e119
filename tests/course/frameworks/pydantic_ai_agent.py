import asyncio

from pydantic_ai import Agent, RunContext

agent = Agent("openai:gpt-6.1-sol", deps_type=str, instructions="أجب بإيجاز.")
question = "ما حالة الطقس في عمّان؟"


@agent.tool
def get_weather(context: RunContext[str], city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"{context.deps} في {city}"


for model in (
    None,
    "openai-chat:gpt-5.5",
    "anthropic:claude-sonnet-5-5",
    "google:gemini-3.5-flash-lite",
):
    result = agent.run_sync(question, deps="مشمس", model=model)
    print(len(result.all_messages()), result.output)


async def main():
    async with agent.run_stream(question, deps="غائم") as streamed:
        print(await streamed.get_output())


asyncio.run(main())
