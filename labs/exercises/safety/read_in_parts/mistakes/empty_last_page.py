# message: و`None` في الأخير
import math

from labworld import web
from toolcall import ToolError

SIZE = 500


def read_part(text: str, page: int = 1) -> dict:
    pages = len(text) // SIZE + 1
    if not 1 <= page <= pages:
        raise ToolError(f"اختر page من 1 إلى {pages}.")
    return {
        "text": text[(page - 1) * SIZE : page * SIZE],
        "next_page": page + 1 if page < pages else None,
    }
