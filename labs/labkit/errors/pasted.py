"""Lines that came with code from a notebook, a terminal or a chat. The editor can mend them."""

import re

_FIX = " زر «أصلحها كلها» في المحرر يتولى ذلك."
_KINDS = {
    r"[!%$]? ?(?:python3? -m |uv )?(?:pip3?|conda) install\b|uv add\b": (
        "هذا أمر تثبيت وليس من بايثون. مكتبات الدورة جاهزة هنا بلا تثبيت، فاحذفه."
    ),
    r"!\w|%%?[a-z]|\$ ": "هذا أمر للطرفية أو لدفتر Jupyter وليس من بايثون، فاحذفه.",
    r">>>|In \[\d*\]:": "جاءت مع اللصق علامات المفسّر التفاعلي، فاحذفها من أوائل الأسطر.",
    "```": "جاء مع اللصق سياج Markdown الذي يحيط بالشيفرة، فاحذفه.",
}


def pasted_line(error: BaseException, code: str) -> str | None:
    if not isinstance(error, SyntaxError) or not error.lineno:
        return None
    line = "".join(code.split("\n")[error.lineno - 1 : error.lineno]).strip("\ufeff \t")
    return next((text + _FIX for start, text in _KINDS.items() if re.match(start, line)), None)
