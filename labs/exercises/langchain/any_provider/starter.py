from langchain.agents import create_agent
from langchain.messages import HumanMessage
from langchain.tools import tool


@tool
def get_weather(city: str) -> str:
    """يعيد حالة الطقس والجو في مدينة."""
    return f"الجو في {city} صحو"


def ask(model_name: str, question: str) -> tuple[str, int]:
    agent = create_agent(model_name, [get_weather])
    messages = agent.invoke({"messages": [HumanMessage(question)]})["messages"]
    last = messages[-1]
    return last.content, last.response_metadata["token_usage"]["total_tokens"]


if __name__ == "__main__":
    for name in ("openai:gpt-5.5", "anthropic:claude-sonnet-5-5"):
        print(ask(name, "كيف الجو في وهران؟"))
