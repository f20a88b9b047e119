from openai import OpenAI

from labworld import web
from toolcall import execute_call, tool

client = OpenAI()
OUT_OF_BUDGET = "نفدت الميزانية قبل أن يكتمل العمل."


def run(request: str, tools: list, budget: dict) -> str:
    messages: list = [{"role": "user", "content": request}]
    offered = [one.definition for one in tools]
    while budget["left"] > 0:
        budget["left"] -= 1
        completion = client.chat.completions.create(
            model="gpt-5.5", messages=messages, tools=offered
        )
        reply = completion.choices[0].message
        messages.append(reply.to_dict())
        if not reply.tool_calls:
            return reply.content or ""
        for call in reply.tool_calls:
            messages.append(execute_call(call.to_dict(), tools))
    return OUT_OF_BUDGET


def supervise(request: str, limit: int) -> str:
    budget = {"left": limit}

    @tool
    def ask_researcher(request: str) -> str:
        """يكلّف باحثًا بأن يقرأ صفحة، ويعيد جوابه."""
        return run(request, [read_page], budget)

    return run(request, [ask_researcher], budget)


@tool
def read_page(url: str) -> str:
    """يقرأ صفحة من رابطها."""
    return web.fetch(url)


if __name__ == "__main__":
    for limit in (4, 3):
        print(limit, supervise("اقرأ https://atlas.example/nile", limit))
