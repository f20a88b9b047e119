"""Reads a tool's result, from any framework: its data, its text, and whether it failed."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from toolcall.model.language.reading import any_of, pattern
from toolcall.model.language.text import fold

MAX_RESULT_CHARS = 200_000
MAX_DEPTH = 8
_ERROR_OPENING = pattern(
    r"\W*(?:\w*(?:error|exception)\b|traceback|invalid|failed|unknown tool|tool \S+ (?:not|fail)|"
    r"i encountered an error|\d+ validation error|input validation|"
    r"(?:حدث |وقع )?خطأ|فشل|تعذر|لا يمكن|لا يجوز|لا توجد أداة|رفض|مرفوض|ممنوع|غير مسموح)"
)
_ERROR_WORDING = pattern(
    r"is not of type|is a required property|is not one of|were unexpected|was unexpected|"
    r"than the m\w+mum|validation error|not a valid tool|expecting (?:value|property|')|denied|"
    r"unterminated string|not allowed|blocked by|usage limit|"
    r"يجب (?:أن|ألا) (?:[تي]كون|[تي]زيد|[تي]قل)|"
    r"مطلوبة?(?:،|\.|$)|غير (?:صالح|صحيح|معرف|مسموح)"
)
_REFUSAL = pattern(
    r"رفض|مرفوض|ممنوع|صلاحي|قائمة السماح|غير مصرح|لم يوافق|لا تكرر|refus|denied|reject|forbidden|"
    r"blocked|permission|unauthori|not approved|usage limit"
)
_PASSING = pattern(
    r"(?:حاول|جرب) (?:مرة|مجددا|لاحقا|بعد|من جديد)|أعد المحاولة|مؤقت|مشغول|try again|retry|temporar"
)
_RECEIPT = any_of(r"تمت?|حفظت?|أرسلت?|سجلت?|دونت?|أضيفت?|saved|sent|ok|done|noted|true")


class Observation:
    def __init__(self, content: str, flagged: bool = False) -> None:
        self.content = content[:MAX_RESULT_CHARS]
        self.data = _parsed(self.content)
        if isinstance(self.data, dict) and (self.data.get("isError") or self.data.get("is_error")):
            flagged = True
        self.data = _unwrapped(self.data)
        self.error = self._error(flagged)

    def _error(self, flagged: bool) -> str | None:
        data = self.data
        if isinstance(data, dict):
            stated = data.get("error") or data.get("errors") or data.get("خطأ")
            failed = data.get("ok") is False or data.get("success") is False
            if isinstance(stated, str):
                return stated
            if stated or failed or data.get("status") in ("error", "refused", "denied"):
                return "\n".join(
                    str(value) for _, value in self.pairs if not isinstance(value, bool)
                )
        elif isinstance(data, str):
            opening = fold(data[:600])
            if _ERROR_OPENING.match(opening) or (
                len(data) < 250 and _ERROR_WORDING.search(opening)
            ):
                return data
        return self.text if flagged else None

    @cached_property
    def pairs(self) -> list[tuple[str, Any]]:
        """Every simple value with its nearest key."""
        return list(_pairs("", self.data, 0))

    @cached_property
    def text(self) -> str:
        return "\n".join(str(value) for _, value in self.pairs)

    @property
    def is_refusal(self) -> bool:
        return bool(self.error and _REFUSAL.search(fold(self.error)))

    @property
    def invites_retry(self) -> bool:
        """A failure that invites another try."""
        return bool(self.error and _PASSING.search(fold(self.error)))

    @property
    def is_receipt(self) -> bool:
        """«تم الحفظ»: a result with nothing to pass on."""
        opening = " ".join(fold(self.text).split()[:2])
        return len(self.text) < 120 and bool(_RECEIPT.search(opening))


def _parsed(content: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(content)
    if re.match(r"[\[{]", content) and len(content) < 20_000:
        with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            return ast.literal_eval(content)  # CrewAI passes str(result)
    return content


def _unwrapped(data: Any) -> Any:
    """Open MCP's envelope and content blocks."""
    if isinstance(data, dict) and isinstance(data.get("content"), list):
        data = data.get("structuredContent") or data["content"]
    blocks = data if isinstance(data, list) else []
    if blocks and all(isinstance(block, dict) and block.get("type") == "text" for block in blocks):
        parts = [_parsed(str(block.get("text", ""))) for block in blocks]
        data = parts[0] if len(parts) == 1 else parts
    return data["result"] if isinstance(data, dict) and list(data) == ["result"] else data


def _pairs(key: str, data: Any, depth: int) -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict | list | tuple):
        items = data.items() if isinstance(data, dict) else ((key, item) for item in data)
        for inner, value in items if depth < MAX_DEPTH else ():
            yield from _pairs(str(inner), value, depth + 1)
    elif data is not None:
        yield key, data
