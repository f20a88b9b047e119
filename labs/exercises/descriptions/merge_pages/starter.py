from typing import Literal

from labworld import web
from toolcall import SimulatedModel, run_loop, tool


@tool
def read_page(url: str) -> str:
    """يقرأ صفحة ويب من رابطها ويعيد نصها."""
    return web.fetch(url)


@tool
def summarize_page(url: str) -> str:
    """يقرأ صفحة ويب من رابطها ويعيد ملخصها."""
    # أول الصفحة يقوم هنا مقام الملخص
    return web.fetch(url)[:120]


tools = [read_page, summarize_page]


request = "لخّص الصفحة https://cities.example/petra"
for call in run_loop(SimulatedModel(), tools, request).calls:
    print(call.name, call.arguments)
