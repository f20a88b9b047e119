"""Keeps Arabic inside code from reordering the tokens around it."""

import re

_CODE = re.compile(r"(<code[^>]*>)(.*?)(</code>)", re.DOTALL)
# A run ends at a quote, a bracket or a tag, so neighbouring values keep their order.
_ARABIC_RUN = re.compile(r"[\u0600-\u06ff](?:[^\"'`\n()\[\]{}<>&=|,]*[\u0600-\u06ff])?[.!]?")


def isolate_code(html: str) -> str:
    """Wraps each run of Arabic in an element. Control characters would be copied with the code."""
    return _CODE.sub(
        lambda code: code[1] + _ARABIC_RUN.sub(r'<bdi dir="rtl">\g<0></bdi>', code[2]) + code[3],
        html,
    )
