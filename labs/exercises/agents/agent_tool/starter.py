from openai import OpenAI

from labworld import web
from toolcall import Tool, ToolError, execute_call, tool

client = OpenAI()
MAX_ANSWER = 500


def as_tool(name: str, description: str, system: str, tools: list) -> Tool:
    @tool(name=name, description=description)
    def delegate(request: str) -> str:
        return "لم أكلّف أحدًا بعد."

    return delegate


def run(messages: list, tools: list) -> str | None:
    offered = [one.definition for one in tools]
    for _ in range(3):
        completion = client.chat.completions.create(model="gpt-5.5", messages=messages, tools=offered)
        reply = completion.choices[0].message
        messages.append(reply.to_dict())
        if not reply.tool_calls:
            return reply.content
        for call in reply.tool_calls:
            messages.append(execute_call(call.to_dict(), tools))
    return None


@tool
def read_page(url: str) -> str:
    """يقرأ صفحة من رابطها."""
    return web.fetch(url)


if __name__ == "__main__":
    researcher = as_tool("ask_researcher", "يقرأ صفحة.", "أنت باحث.", [read_page])
    print(run([{"role": "user", "content": f"اقرأ {web.LONG_URL}"}], [researcher]))
