"""The formats, and reading a field that one of them requires."""

from collections.abc import Mapping
from typing import Any

from toolcall.shapes.problems import backticked, listed, quote

LABELS = {
    "chat": "OpenAI Chat Completions",
    "responses": "OpenAI Responses",
    "anthropic": "Anthropic",
    "gemini": "Gemini",
    "mcp": "MCP",
}
PROVIDERS = tuple(LABELS)
OPENAI = ("chat", "responses")
STRICT_PROVIDERS = (*OPENAI, "anthropic")
MCP_REVISION = "2026-07-28"


class FormatError(ValueError):
    """Something that cannot be read from a format, or written in it. Its text is Arabic."""


def check_provider(provider: str) -> None:
    if provider not in PROVIDERS:
        known = listed([backticked(name) for name in PROVIDERS])
        raise FormatError(f"الصيغة {backticked(str(provider))} غير معروفة. الصيغ المتاحة: {known}.")


def an_object(value: Any) -> Any:
    """The value, where a format has an object."""
    if not isinstance(value, Mapping):
        raise FormatError(f"المتوقع في هذه الصيغة كائن، لكن وصل {quote(value)}.")
    return value


def need(data: Any, *spellings: str) -> Any:
    """The field under the first spelling that is there. Gemini accepts two for most."""
    for key in spellings:
        if an_object(data).get(key) is not None:
            return data[key]
    raise FormatError(f"الحقل {backticked(spellings[0])} مطلوب في هذه الصيغة، لكنه غير موجود.")
