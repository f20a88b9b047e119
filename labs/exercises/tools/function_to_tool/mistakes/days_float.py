# message: نوع `days` عدد صحيح
from typing import Literal

from toolcall import tool


@tool
def lend_book(
    title: str,
    days: float = 14,
    branch: Literal["main", "university"] = "main",
) -> str:
    """يسجّل استعارة كتاب من المكتبة لعدد من الأيام."""
    return f"{title}: {days} يومًا من الفرع {branch}"


print(lend_book.definition)
