# message: لا وجود لهذا الجزء
import math

from labworld import web
from toolcall import ToolError

SIZE = 500


def read_part(text: str, page: int = 1) -> dict:
    pages = max(1, math.ceil(len(text) / SIZE))
    if page > pages:
        raise ToolError(f"اختر page من 1 إلى {pages}.")
    return {
        "text": text[(page - 1) * SIZE : page * SIZE],
        "next_page": page + 1 if page < pages else None,
    }
