import math

from labworld import web
from toolcall import ToolError

SIZE = 500


def read_part(text: str, page: int = 1) -> dict:
    return {"text": text, "next_page": None}


part = read_part(web.fetch(web.LONG_URL))
print("حروف دخلت السياق:", len(part["text"]))
print("الجزء التالي:", part["next_page"])
