"""Reads a line as people really type or paste it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from toolcall.arguments import to_ascii_digits
from toolcall.arguments.json_faults import STRING

_MARKS = "\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_COMMAND = re.compile(rf"/[\s{_MARKS}]*([^\s{{\[]*)(.*)", re.DOTALL)


def trim(line: str) -> str:
    return re.sub(rf"^[\s{_MARKS}]+", "", line).rstrip()


def split_command(line: str) -> tuple[str, str] | None:
    """A command's name and the rest of its line, or None for a request to the model."""
    match = _COMMAND.fullmatch(line)
    return (word(match[1]), trim(match[2])) if match else None


def word(typed: str) -> str:
    """A name or an option, whatever its case, digits, dashes and invisible marks."""
    plain = unicodedata.normalize("NFKC", re.sub(f"[{_MARKS}]", "", typed))
    return re.sub(r"[\s_‐-―-]+", "-", to_ascii_digits(plain).casefold().strip())


def without_marks(json_text: str) -> str:
    """Drop invisible marks and odd spaces between JSON's tokens. Strings are left alone."""
    return re.sub(
        rf"({STRING})|([^\S\n])|[{_MARKS}]",
        lambda match: match[1] or (" " if match[2] else ""),
        json_text,
    )


def nearest(typed: str, known: Iterable[str]) -> str:
    names = list(known)
    begun = [name for name in names if typed and name.startswith(typed)]
    return (begun or get_close_matches(typed[:40], names, n=1, cutoff=0))[0]
