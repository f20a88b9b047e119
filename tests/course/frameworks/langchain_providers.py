import asyncio

from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI

question = "ما حالة الطقس في عمّان؟"


def get_weather(city: str) -> str:
    """يعيد حالة الطقس في مدينة."""
    return f"مشمس في {city}"


for name in ("openai:gpt-6.1-sol", "anthropic:claude-sonnet-5-5"):
    agent = create_agent(name, tools=[get_weather])
    print(agent.invoke({"messages": [question]})["messages"][-1].text)
    print(len(asyncio.run(agent.ainvoke({"messages": [question]}))["messages"]))

models = [init_chat_model("gpt-6.1-sol"), ChatOpenAI(model="gpt-6.1-sol", use_responses_api=True)]
for model in [*models, ChatAnthropic(model="claude-sonnet-5-5")]:
    first, *rest = model.bind_tools([get_weather]).stream(question)
    print([(call["name"], call["args"]) for call in sum(rest, first).tool_calls])
