import json

from labworld import web
from toolcall import SimulatedModel, tool
from toolcall.shapes import Model


@tool
def search_pages(query: str) -> list[dict]:
    """يبحث في صفحات المكتبة عن موضوع، ويعيد عناوينها وروابطها."""
    return web.search(query)


# اكتب read_page هنا

TOOLS = {"search_pages": search_pages}


def ask(model: Model, question: str, max_steps: int = 6) -> str | None:
    messages = [{"role": "user", "content": question}]
    return None


print("الجواب:", ask(SimulatedModel(), "ابحث عن الأسطرلاب ثم اقرأ الصفحة"))
