from typing import Any

from openai import OpenAI

from labworld import web
from toolcall import run_loop, tool


class OpenAIModel:
    def __init__(self, name: str) -> None:
        self.client = OpenAI()
        self.name = name

    def respond(self, messages: Any, tools: Any, **options: Any) -> dict:
        return {"role": "assistant", "content": "لم أسأل المزوّد بعد."}


@tool
def search_pages(query: str) -> list[dict]:
    """يبحث في الويب عن معلومات."""
    return web.search(query, 1)


if __name__ == "__main__":
    trace = run_loop(OpenAIModel("gpt-5.5"), [search_pages], "ابحث عن فاس")
    print([call.name for call in trace.calls])
    print(trace.answer)
