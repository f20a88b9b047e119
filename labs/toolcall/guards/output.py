"""Keeps a tool's result from filling the context window. Sizes are in characters."""

import math
from typing import Any

from toolcall import ToolError


def clip(text: str, limit: int = 2000) -> str:
    """Return at most `limit` characters, ending with a notice if some were cut."""
    if len(text) <= limit:
        return text
    notice = f"\n[قُطع النص. طوله الكامل بالحروف: {len(text)}]"
    if limit < len(notice):
        notice = "…"[:limit]
    return text[: limit - len(notice)] + notice


def paginate(text: str, page: int = 1, size: int = 2000) -> dict[str, Any]:
    """Return one page of `text`, counted from 1, and the number of the next (None at the end).

    Let the model choose `page`, never `size`.
    """
    if size < 1:
        raise ValueError("size must be at least 1")
    pages = max(1, math.ceil(len(text) / size))
    # JSON Schema counts 2.0 as an integer, so a validated call can bring one.
    if isinstance(page, bool) or page not in range(1, pages + 1):
        raise ToolError(f"قيمة `page` يجب أن تكون عددًا صحيحًا من 1 إلى {pages}.")
    page = int(page)
    return {
        "text": text[(page - 1) * size : page * size],
        "page": page,
        "pages": pages,
        "next_page": page + 1 if page < pages else None,
    }
