r"""A schema's patterns are ECMA-262, as in JavaScript. This runs them on Python's `re`.

The two differ quietly: in Python `\d` takes «٤٢», and `$` allows a last newline. What only Python
has, such as `(?P<name>...)` or `(?i)`, keeps its meaning.
"""

import re
from functools import lru_cache

from toolcall.shapes.characters import SHORTHANDS, Ranges, complement, unicode_property
from toolcall.shapes.problems import backticked

ESCAPE = (
    r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\[upP]\{[^{}]*\}|\\u\w{4}|\\x\w\w|\\[cpP][A-Za-z]|\\."
)
TOKEN = re.compile(
    rf"\[(?:\\.|[^\]\\])*\]?|\\k<\w+>|\\[1-9](?![0-9])|{ESCAPE}|\(\?<?[=!]|\(\?<(?=\w)|.", re.DOTALL
)
MEMBER = re.compile(rf"({ESCAPE}|.)(?:-({ESCAPE}|.))?", re.DOTALL)
LOOKAROUND = {"(?=", "(?!", "(?<=", "(?<!"}
MEANINGS = {
    "$": r"\Z",
    ".": r"[^\n\r\u2028\u2029]",
    r"\b": r"(?a:\b)",
    r"\B": r"(?a:(?!\b))",
    r"\z": r"\Z",
    "(?<": "(?P<",
    "[]": "(?!)",
    "[^]": "(?s:.)",
}


class UnsupportedPatternError(ValueError):
    """A pattern that may be sound, but that `re` cannot run. Its text is Arabic."""


def matches(pattern: str, text: str) -> bool:
    """Whether the pattern is found anywhere in the text, as `pattern` in a schema asks."""
    return compile_pattern(pattern).search(text) is not None


def has_lookaround(pattern: str) -> bool:
    return not LOOKAROUND.isdisjoint(TOKEN.findall(pattern))


@lru_cache(maxsize=512)
def compile_pattern(pattern: str) -> re.Pattern[str]:
    """Raises re.error for a broken pattern, and UnsupportedPatternError."""
    flags = "".join(re.findall(r"^\(\?([a-z]+)\)", pattern))
    kept = {token for flag, token in (("m", "$"), ("s", ".")) if flag in flags}
    try:
        tokens = TOKEN.findall(pattern)
        return re.compile("".join(one if one in kept else _translate(one) for one in tokens))
    except KeyError as error:
        reason = f"الخاصية {backticked(error.args[0])} ليست من خصائص Unicode المعروفة هنا"
    except re.error as error:
        if "look-behind requires" not in error.msg:
            raise
        reason = "فيه نظر إلى الخلف (lookbehind) متغير الطول، وبايثون لا تشغّله"
    except (ValueError, OverflowError) as error:
        raise re.error(str(error)) from None
    raise UnsupportedPatternError(f"تعذّر تطبيق النمط {backticked(pattern)}: {reason}.")


def _translate(token: str) -> str:
    if token in MEANINGS:
        return MEANINGS[token]
    if token.startswith("[") and token.endswith("]"):
        opening = "[^" if token.startswith("[^") else "["
        members = MEMBER.findall(token[len(opening) : -1])
        return f"{opening}{''.join(_member(*pair) for pair in members)}]"
    # A reference to a group that took no part matches the empty text.
    if token.startswith(r"\k<"):
        return f"(?({token[3:-1]})(?P={token[3:-1]}))"
    if re.fullmatch(r"\\[1-9]", token):
        return f"(?({token[1]}){token})"
    if (ranges := _ranges(token)) is not None:
        return f"[{_written(ranges)}]" if ranges else "(?!)"
    return _character(token) if token.startswith("\\") else token


def _member(first: str, last: str) -> str:
    r"""One member of a class, or a range. The dash in `[\w-.]` is only a dash."""
    ends = [(end, _ranges(end)) for end in (first, last) if end]
    dash = "-" if all(ranges is None for _, ranges in ends) else r"\-"
    return dash.join(
        _character(end) if ranges is None else _written(ranges) for end, ranges in ends
    )


def _ranges(token: str) -> Ranges | None:
    kind = token[1:2].lower() if token.startswith("\\") else ""
    if kind not in SHORTHANDS and not (kind == "p" and token[2:]):
        return None
    ranges = unicode_property(token[2:].strip("{}")) if kind == "p" else SHORTHANDS[kind]
    return complement(ranges) if token[1].isupper() else ranges


def _character(token: str) -> str:
    if not token.startswith("\\"):
        return re.escape(token)
    if token.startswith(r"\u{"):
        return re.escape(chr(int(token[3:-1], 16)))
    if token.startswith(r"\u") and len(token) == len(r"\ud83d\ude00"):
        return bytes.fromhex(token.replace(r"\u", "")).decode("utf-16-be")
    return re.escape(chr(ord(token[2]) % 32)) if token.startswith(r"\c") and token[2:] else token


def _written(ranges: Ranges) -> str:
    return "".join(f"{re.escape(chr(low))}-{re.escape(chr(high))}" for low, high in ranges)
