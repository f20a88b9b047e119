"""Keeps Arabic inside code from reordering the tokens around it."""

import re

_CODE = re.compile(r"(<code[^>]*>)(.*?)(</code>)", re.DOTALL)
# Short enough to stay on one line with the punctuation and particles that touch it.
_SHORT_CODE = re.compile(r"<code>([^<\n]{1,22})</code>")
# A run ends at a quote, a bracket or a tag, so neighbouring values keep their order.
_ARABIC_RUN = re.compile(r"[\u0600-\u06ff](?:[^\"'`\n()\[\]{}<>&=|,]*[\u0600-\u06ff])?[.!]?")


def isolate_code(html: str) -> str:
    """Wraps each run of Arabic in an element. Control characters would be copied with the code."""
    html = _SHORT_CODE.sub(r'<code class="is-word">\1</code>', html)
    return _CODE.sub(
        lambda code: code[1] + _ARABIC_RUN.sub(r'<bdi dir="rtl">\g<0></bdi>', code[2]) + code[3],
        html,
    )
