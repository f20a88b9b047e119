"""One call and its result, written in MCP's format and in each provider's."""

from typing import Any

from labkit.playground.tools import TOOLS
from labkit.playground.views import Block, pretty
from toolcall.formats import LABELS, Names, call_to, result_to
from toolcall.shapes import Message

_NOTES = {
    "mcp": "طلب JSON-RPC من التطبيق إلى خادم الأدوات، بمراجعة `2026-07-28`. النموذج لا يكتبه.",
    "chat": "الوسائط هنا نص فيه JSON، والنتيجة رسالة دورها `tool`.",
    "responses": "الوسائط نص فيه JSON، ويربط `call_id` النتيجة باستدعائها.",
    "anthropic": "الوسائط كائن، والنتيجة تُرسَل داخل رسالة دورها `user`.",
    "gemini": "الوسائط كائن، والنتيجة كائن أيضًا، ومعها اسم الأداة.",
}


def formats_block(call: dict[str, Any], result: Message) -> Block:
    return {"type": "formats", "formats": [_format(name, call, result) for name in _NOTES]}


def _format(provider: str, call: dict[str, Any], result: Message) -> dict[str, str]:
    own = call["function"]["name"]
    sent = Names([tool.name for tool in TOOLS.values()], provider).outward(own)
    renamed = {**call, "function": {**call["function"], "name": sent}}
    renaming = "" if sent == own else f" صار الاسم `{sent}` لأن هذه الصيغة لا تقبل النقطة."
    return {
        "id": provider,
        "label": LABELS[provider].removesuffix(" Completions"),
        "note": _NOTES[provider] + renaming,
        "request": pretty(call_to(provider, renamed)),
        "response": pretty(result_to(provider, result, name=sent)),
    }
