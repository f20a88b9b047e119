# message: احصر قيم `branch`
from typing import Literal

from toolcall import tool


@tool
def lend_book(
    title: str,
    days: int = 14,
    branch: str = "main",
) -> str:
    """يسجّل استعارة كتاب من المكتبة لعدد من الأيام."""
    return f"{title}: {days} يومًا من الفرع {branch}"


print(lend_book.definition)
