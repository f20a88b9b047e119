from collections.abc import Callable
from typing import Any

from labworld import web
from toolcall import SimulatedModel, run_loop, tool
from toolcall.shapes import Model


class Conversation:
    def __init__(self, model: Model, keep: int = 5) -> None:
        self.model = model
        self.keep = keep
        self.exchanges: list[list[dict]] = []  # التبادلات السابقة
        self.current: list[dict] = []  # رسائل الطلب الحالي

    def respond(self, messages: Any, tools: Any, **options: Any) -> dict:
        system = [one for one in messages if one["role"] == "system"]
        self.current = [one for one in messages if one["role"] != "system"]
        history = [one for exchange in self.exchanges for one in exchange]
        sent = system + history + self.current
        return self.model.respond(sent, tools, **options)

    def send(self, ask: Callable, request: str, approve: Callable) -> str:
        answer = ask(self, request, approve)
        said = {"role": "assistant", "content": answer}
        self.exchanges.append([*self.current, said])
        self.exchanges = self.exchanges[-self.keep :]
        return answer


@tool
def search_pages(query: str) -> list[dict]:
    """يبحث في الويب عن معلومات."""
    return web.search(query, 1)


@tool
def read_page(url: str) -> str:
    """يفتح صفحة من رابطها ويقرأ نصها."""
    return web.fetch(url)


def ask(model: Model, request: str, approve: Callable) -> str:
    tools = [search_pages, read_page]
    trace = run_loop(model, tools, request, system="أنت وكيل بحث.")
    return trace.answer or "توقفت قبل أن أصل إلى جواب."


chat = Conversation(SimulatedModel())
for request in ("ابحث عن شنقيط", "اقرأ الصفحة"):
    chat.send(ask, request, lambda name, arguments: False)
print("الصفحات المفتوحة:", web.visited)
