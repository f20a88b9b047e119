r"""The characters that `\d`, `\w`, `\s` and `\p{...}` stand for in a schema's pattern."""

import sys
import unicodedata
from functools import cache
from itertools import groupby

Ranges = list[tuple[int, int]]


def _read(text: str) -> Ranges:
    spans = (span.split("-") for span in text.split())
    return [(int(span[0], 16), int(span[-1], 16)) for span in spans]


SHORTHANDS = {
    "d": _read("30-39"),
    "w": _read("30-39 41-5a 5f 61-7a"),
    "s": _read("9-d 20 a0 1680 2000-200a 2028-2029 202f 205f 3000 feff"),
}
# Python has no table of scripts, so the two that this course's readers need are listed here, as
# of Unicode 17. A range may span code points that are not assigned.
ARABIC = "750-77f 870-8e1 8e3-8ff fdf0-fdff fe70-fefc 10e60-10e7e 10ec2-10eff 1ee00-1eef1"
LISTED = {
    "Any": "0-10ffff",
    "ASCII": "0-7f",
    "Arabic": "600-604 606-60b 60d-61a 61c-61e 620-63f 641-64a 656-66f 671-6dc 6de-6ff "
    f"fb50-fd3d fd40-fdcf {ARABIC}",
    "scx=Arabic": f"600-604 606-6dc 6de-6ff 204f 2e41 fb50-fdcf 102e0-102fb {ARABIC}",
    "Latin": "41-5a 61-7a aa ba c0-d6 d8-f6 f8-2b8 2e0-2e4 1d00-1d25 1d2c-1d5c 1d62-1d65 1d6b-1d77 "
    "1d79-1dbe 1e00-1eff 2071 207f 2090-209c 212a-212b 2132 214e 2160-2188 2c60-2c7f a722-a787 "
    "a78b-a7ff ab30-ab5a ab5c-ab64 ab66-ab69 fb00-fb06 ff21-ff3a ff41-ff5a 10780-107ba 1df00-1df2a",
}
SHORT_NAMES = {
    "Letter": "L",
    "Uppercase_Letter": "Lu",
    "Lowercase_Letter": "Ll",
    "Other_Letter": "Lo",
    "Mark": "M",
    "Nonspacing_Mark": "Mn",
    "Number": "N",
    "Decimal_Number": "Nd",
    "digit": "Nd",
    "Punctuation": "P",
    "punct": "P",
    "Symbol": "S",
    "Currency_Symbol": "Sc",
    "Control": "Cc",
    "Separator": "Z",
    "Space_Separator": "Zs",
    "Format": "Cf",
    "Other": "C",
    "Arab": "Arabic",
    "Latn": "Latin",
    "Script_Extensions": "scx",
}


@cache
def unicode_property(written: str) -> Ranges:
    """A general category or a listed script. Raises KeyError for any other property."""
    kind, _, name = (SHORT_NAMES.get(part, part) for part in written.rpartition("="))
    name = name if kind in ("", "sc", "Script", "gc", "General_Category") else f"{kind}={name}"
    if name in LISTED:
        return sorted(_read(LISTED[name]))
    if not (
        ranges := [span for category, span in _categories() if name in (category, category[0])]
    ):
        raise KeyError(written)
    return ranges


def complement(ranges: Ranges) -> Ranges:
    starts = [0, *(high + 1 for _, high in ranges)]
    ends = [*(low - 1 for low, _ in ranges), sys.maxunicode]
    return [(low, high) for low, high in zip(starts, ends, strict=True) if low <= high]


@cache
def _categories() -> list[tuple[str, tuple[int, int]]]:
    runs, start = [], 0
    for category, run in groupby(map(unicodedata.category, map(chr, range(sys.maxunicode + 1)))):
        end = start + sum(1 for _ in run)
        runs.append((category, (start, end - 1)))
        start = end
    return runs
