# message: قيمة افتراضية
from typing import Literal

from labworld import web
from toolcall import SimulatedModel, run_loop, tool


@tool
def read_page(
    url: str, mode: Literal["full", "summary"]
) -> str:
    """يقرأ صفحة ويب من رابطها، ويعيد نصها أو ملخصها.

    Args:
        url: رابط الصفحة.
        mode: full للنص كاملًا، وsummary لملخص قصير.
    """
    text = web.fetch(url)
    return text[:120] if mode == "summary" else text


tools = [read_page]
