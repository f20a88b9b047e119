"""The formats, and reading a field that one of them requires."""

from collections.abc import Mapping
from typing import Any

from toolcall.shapes.problems import backticked, listed

LABELS = {
    "chat": "OpenAI Chat Completions",
    "responses": "OpenAI Responses",
    "anthropic": "Anthropic",
    "gemini": "Gemini",
    "mcp": "MCP",
}
PROVIDERS = tuple(LABELS)
MCP_REVISION = "2026-07-28"


class FormatError(ValueError):
    """Something that cannot be read from a format, or written in it. Its text is Arabic."""


def check_provider(provider: str) -> None:
    if provider not in LABELS:
        known = listed([backticked(name) for name in PROVIDERS])
        raise FormatError(f"الصيغة {backticked(str(provider))} غير معروفة. الصيغ المتاحة: {known}.")


def need(data: Any, *spellings: str) -> Any:
    """The field under the first spelling that is there. Gemini accepts two for most."""
    for key in spellings:
        if isinstance(data, Mapping) and data.get(key) is not None:
            return data[key]
    raise FormatError(f"الحقل {backticked(spellings[0])} مطلوب في هذه الصيغة، لكنه غير موجود.")
