"""Keeps Arabic inside code from reordering the tokens around it."""

import re
from html import escape

_CODE = re.compile(r"(<code[^>]*>)(.*?)(</code>)", re.DOTALL)
# Short enough to stay on one line with the punctuation and particles that touch it.
_SHORT_CODE = re.compile(r"<code>([^<\n]{1,22})</code>")
# A run ends at a quote, a bracket or a tag, so neighbouring values keep their order.
_ARABIC_RUN = re.compile(r"[\u0600-\u06ff](?:[^\"'`\n()\[\]{}<>&=|,]*[\u0600-\u06ff])?[.!]?")
# Inside a run, the sign that opens a path or a number would be drawn at its other end.
_SIGNED = re.compile(r"(?<= )[./~@$+-]+\w(?:[\w./-]*[\w/])?", re.ASCII)
# The indentation, the words, any data in brackets, and what follows it.
_ARABIC_SENTENCE = re.compile(r"""(\s*)([^A-Za-z[{"'<]*?[\u0621-\u064a][^[{]*)([\[{].*[]}])?(.*)""")
# After Arabic, a browser would also show a date's parts backwards.
_ORDERED = re.compile(rf"{_SIGNED.pattern}|\d+(?:-\d+)+", re.ASCII)


def _isolated(run: re.Match[str]) -> str:
    return '<bdi dir="rtl">' + _SIGNED.sub(r'<bdi dir="ltr">\g<0></bdi>', run[0]) + "</bdi>"


def output_html(text: str) -> str:
    """As `outputText` in ui/output.ts: a line that opens in Arabic reads from the right."""
    return "\n".join(map(_output_line, text.rstrip().split("\n")))


def _output_line(line: str) -> str:
    if not (found := _ARABIC_SENTENCE.fullmatch(line)):
        return _data(line)
    indent, words, data, rest = (part or "" for part in found.groups())
    data = data and f'<bdi dir="ltr">{_data(data)}</bdi>'
    return f'{indent}<bdi dir="rtl">{_sentence(words)}{data}{_sentence(rest)}</bdi>'


def _sentence(text: str) -> str:
    return _ORDERED.sub(r'<bdi dir="ltr">\g<0></bdi>', escape(text, quote=False))


def _data(text: str) -> str:
    return _ARABIC_RUN.sub(_isolated, escape(text, quote=False))


def isolate_code(html: str) -> str:
    """Wraps each run of Arabic in an element. Control characters would be copied with the code."""
    html = _SHORT_CODE.sub(r'<code class="is-word">\1</code>', html)
    return _CODE.sub(
        lambda code: code[1] + _ARABIC_RUN.sub(_isolated, code[2]) + code[3],
        html,
    )
