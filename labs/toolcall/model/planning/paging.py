"""Follows a result's hint that there is more."""

import re
from typing import Any

from toolcall.model.inputs.conversation import Exchange
from toolcall.model.inputs.schemas import OfferedTool
from toolcall.model.language.reading import any_of, pattern, split_words
from toolcall.model.language.text import fold

_ALL = any_of(
    "كل|كله|كلها|جميع|جميعها|كاملا?|كاملة|بالكامل|بأكمله|بأكملها|آخرها?|all|whole|entire|full|everything"
)
_MORE = any_of(
    "المزيد|أكمل|كمل|تابع|واصل|التالي|التالية|الباقي|البقية|بقية|زدني|more|next|continue|rest"
)
_PAGING_NAMES = {"page", "offset", "cursor", "start", "skip", "token", "after", "part"}
_NEXT_IN_WORDS = pattern(r"(?:التالية|التالي|next page)\D{0,12}(\d{1,9})")
_PAGE_OF = pattern(r"(?:صفحة|جزء|page) (\d{1,9}) ?(?:من|of|/) ?(\d{1,9})")


def wants_all(request: str) -> bool:
    return bool(_ALL.search(fold(request)))


def wants_more(request: str) -> bool:
    return len(request.split()) < 6 and bool(_MORE.search(fold(request)))


def next_page(tool: OfferedTool, last: Exchange) -> dict[str, Any] | None:
    """The arguments that fetch what follows, if the result says how."""
    result, sent = last.result, last.arguments
    if result is None or result.error or sent is None:
        return None
    hints = {key.lower(): value for key, value in result.pairs}
    edges = result.text[:200] + "\n" + result.text[-300:]
    for field in tool.fields:
        kinds = _PAGING_NAMES.intersection(split_words(field.name))
        if not kinds or "size" in field.name or "per" in field.name:
            continue
        keys = [
            key
            for key in hints
            if key.startswith("next") and (key == "next" or any(k in key for k in kinds))
        ]
        value = hints[keys[0]] if keys else None
        spelled = re.findall(rf"{re.escape(field.name)}`?\s?[=:]\s?[`\"']?([\w-]{{1,200}})", edges)
        stated = spelled or _NEXT_IN_WORDS.findall(fold(edges))
        position = _PAGE_OF.search(fold(edges))
        if value is None and stated:
            value = int(stated[-1]) if field.is_numeric and stated[-1].isdecimal() else stated[-1]
        elif value is None and kinds & {"page", "part"}:
            here = sent.get(field.name, 1)
            total = int(position[2]) if position else hints.get("pages", hints.get("total_pages"))
            if isinstance(here, int) and (
                hints.get("has_more") or (isinstance(total, int) and here < total)
            ):
                value = here + 1
        if value not in (None, False, "") and value != sent.get(field.name):
            return sent | {field.name: value}
    return None
