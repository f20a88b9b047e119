"""Says in Arabic what an exception means, and what to try."""

import re
import sys
from difflib import get_close_matches

from labkit.compat import Unavailable
from labkit.errors import browser, libraries, python
from labkit.errors.pasted import pasted_line
from labkit.limits import FILENAME

_ARABIC_SENTENCE = re.compile(r"[\u0621-\u064a]{2,} +[\u0621-\u064a]{2,}")
_OUR_PACKAGES = ("toolcall", "labkit", "labworld")
_IMPORT_HOOK = "labkit.compat.importing"
_LONGEST_CHAIN = 20


def explain(error: BaseException, code: str = "") -> str:
    error = _wrapped_refusal(error) or error
    message = _message(error)[:2000]
    if _raised_in(error, "__name__").startswith(_OUR_PACKAGES) and _ARABIC_SENTENCE.search(message):
        return message
    in_browser = sys.platform == "emscripten"
    if text := pasted_line(error, code) or (in_browser and browser.missing_module(error)):
        return text
    for rules in (browser.RULES if in_browser else {}, libraries.RULES, python.RULES):
        for kind in type(error).__mro__:
            for pattern, text in rules.get(kind.__name__, []):
                if found := re.search(pattern, message):
                    groups = (group[:80] for group in found.groups())
                    return text.format(*groups) + _suggestion(error, code)
    return f"توقفت الشيفرة بخطأ من نوع `{type(error).__name__}`. آخر سطر في الرسالة يذكر سببه."


def _wrapped_refusal(error: BaseException) -> BaseException | None:
    """What the browser cannot do, when a library has reported it as an error of its own."""
    for _ in range(_LONGEST_CHAIN):
        if isinstance(error, Unavailable) or _raised_in(error, "__name__") == _IMPORT_HOOK:
            return error
        earlier = error.__cause__ or error.__context__
        if earlier is None or _raised_in(error, "__file__") == FILENAME:
            break
        error = earlier
    return None


def _message(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:  # A learner's own __str__ can fail too.
        return ""


def _raised_in(error: BaseException, field: str) -> str:
    """A field of the module that raised the error."""
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    return str(frame.tb_frame.f_globals.get(field, "")) if frame else ""


def _suggestion(error: BaseException, code: str) -> str:
    if type(error) is not NameError or not error.name:
        return ""
    names = {"print", *re.findall(r"[A-Za-z_]\w*", code)} - {error.name}
    nearest = get_close_matches(error.name, names, n=1, cutoff=0.75)
    return f" هل تقصد `{nearest[0]}`؟" if nearest else ""
