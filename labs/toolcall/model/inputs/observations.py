"""Reads a tool's result, from any framework: its data, its text, and whether it failed."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from toolcall.model.language.moods import prohibitions
from toolcall.model.language.reading import Passage, any_of, pattern
from toolcall.model.language.text import fold

MAX_RESULT_CHARS = 200_000
MAX_DEPTH = 8
# Prose is data, whatever it tells of. Text reports a failure only under a label that says so.
_FAILURE = "(?:حدث |وقع )?خطأ|فشل|تعذر|مرفوض|ممنوع|غير مسموح|failed|failure|invalid|denied|refused"
_ERROR_LABEL = pattern(
    rf"\W*(?:(?:{_FAILURE}|[\w.]*(?:error|exception))(?: ?\d{{3}})?(?:\s*[:.!\n]|\s*$)|"
    r"traceback \(|"
    r"(?:خطأ|error|invalid|failed) [^:.\n]{1,40}: |"
    # What the frameworks and SDKs send in place of a result.
    r"error (?:invoking|executing|calling|running|while)|an error occurred|unknown tool|"
    r"tool \S+ (?:not|fail|has reached)|tool (?:execution|call) (?:blocked|limit|failed|was)|"
    r"i encountered an error|\d+ validation error|input validation)"
)
_RULE = pattern(
    r"يجب|ينبغي|مطلوب|غير |لا توجد|ليس|must|should|required|invalid|unexpected|not |than "
)
_QUOTED_NAME = re.compile(r"[`'\"][a-z_][\w.]*[`'\"]|\bjson\b|\bline \d+ column \d+")
_REFUSAL = pattern(
    r"رفض|مرفوض|ممنوع|صلاحي|قائمة السماح|غير مصرح|لم يوافق|refus|denied|reject|forbidden|"
    r"blocked|permission|unauthori|not approved|usage limit"
)
_PASSING = pattern(
    r"(?:حاول|جرب) (?:مرة|مجددا|لاحقا|بعد|من جديد)|أعد المحاولة|مؤقت|مشغول|try again|retry|temporar"
)
_RECEIPT = any_of(r"تمت?|حفظت?|أرسلت?|سجلت?|دونت?|أضيفت?|saved|sent|ok|done|noted|true")


class Observation:
    def __init__(
        self, content: str, flagged: bool = False, sent: dict[str, Any] | None = None
    ) -> None:
        self.content = content[:MAX_RESULT_CHARS]
        self.data = _parsed(self.content)
        if isinstance(self.data, dict) and (self.data.get("isError") or self.data.get("is_error")):
            flagged = True
        self.data = _unwrapped(self.data)
        self.error = self._error(flagged, sent or {})

    def _error(self, flagged: bool, sent: dict[str, Any]) -> str | None:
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
        elif isinstance(data, str) and (
            _ERROR_LABEL.match(fold(data[:600])) or _faults_arguments(data, sent)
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
        said = Passage((self.error or "")[:2000])
        return bool(_PASSING.search(said.folded)) and not prohibitions(said)

    @property
    def is_receipt(self) -> bool:
        """«تم الحفظ»: a result with nothing to pass on."""
        opening = " ".join(fold(self.text).split()[:2])
        return len(self.text) < 120 and bool(_RECEIPT.search(opening))


def _faults_arguments(text: str, sent: dict[str, Any]) -> bool:
    """A validator's message has no label. It states a rule, and names a field or what was sent."""
    if len(text) > 300:
        return False
    said = fold(text)
    if said.startswith(("expecting ", "unterminated ")) and _QUOTED_NAME.search(said):
        return True
    echoes = any(text.startswith(f"{value!r} is ") for value in sent.values())
    names = any(re.search(rf"(?<![\w.]){re.escape(name)}(?!\w)", text) for name in sent)
    is_named = _QUOTED_NAME.search(said) or (names and (not text.isascii() or len(text) < 80))
    return bool(_RULE.search(said) and (echoes or is_named))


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
