from typing import Literal

from labworld import web
from toolcall import SimulatedModel, run_loop, tool


@tool
def read_page(url: str, mode: Literal["full", "summary"] = "full") -> str:
    """يقرأ صفحة ويب من رابطها، ويعيد نصها أو ملخصها.

    Args:
        url: رابط الصفحة.
        mode: full للنص كاملًا، وsummary لملخص قصير.
    """
    text = web.fetch(url)
    return text[:120] if mode == "summary" else text


tools = [read_page]


request = "لخّص الصفحة https://cities.example/petra"
for call in run_loop(SimulatedModel(), tools, request).calls:
    print(call.name, call.arguments)
