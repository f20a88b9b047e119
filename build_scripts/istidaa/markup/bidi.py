"""Keeps Arabic inside code from reordering the tokens around it."""

import re

_CODE = re.compile(r"(<code[^>]*>)(.*?)(</code>)", re.DOTALL)
# Short enough to stay on one line with the punctuation and particles that touch it.
_SHORT_CODE = re.compile(r"<code>([^<\n]{1,22})</code>")
# A run ends at a quote, a bracket or a tag, so neighbouring values keep their order.
_ARABIC_RUN = re.compile(r"[\u0600-\u06ff](?:[^\"'`\n()\[\]{}<>&=|,]*[\u0600-\u06ff])?[.!]?")
# Inside a run, the sign that opens a path or a number would be drawn at its other end.
_SIGNED = re.compile(r"(?<= )[./~@$+-]+\w(?:[\w./-]*[\w/])?", re.ASCII)


def _isolated(run: re.Match[str]) -> str:
    return '<bdi dir="rtl">' + _SIGNED.sub(r'<bdi dir="ltr">\g<0></bdi>', run[0]) + "</bdi>"


def isolate_code(html: str) -> str:
    """Wraps each run of Arabic in an element. Control characters would be copied with the code."""
    html = _SHORT_CODE.sub(r'<code class="is-word">\1</code>', html)
    return _CODE.sub(
        lambda code: code[1] + _ARABIC_RUN.sub(_isolated, code[2]) + code[3],
        html,
    )
