# message: يجب أن يكفي `title` وحده
from typing import Literal

from toolcall import tool


@tool
def lend_book(
    title: str,
    days: int,
    branch: Literal["main", "university"] = "main",
) -> str:
    """يسجّل استعارة كتاب من المكتبة لعدد من الأيام."""
    return f"{title}: {days} يومًا من الفرع {branch}"


print(lend_book.definition)
