"""The one Arabic normaliser: one spelling for each word, however it was typed."""

import re
import unicodedata

LETTERS = str.maketrans("أإآٱىةؤئیک", "اااايهوييك")
_SIGNS = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹٫٬٪؟؛−", "01234567890123456789.,%?;-")
# Vowel marks, the stretching stroke, and invisible direction marks.
SILENT = re.compile(
    "[\u064b-\u065f\u0670\u0640\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)


class _Folds(dict[int, str]):
    """Each character is folded by itself, so a folded text can be traced back to the typed one."""

    def __missing__(self, code: int) -> str:
        typed = chr(code)
        if typed.isalpha() or typed.isdecimal() or typed.isspace():  # not «²», which is no 2
            typed = unicodedata.normalize("NFKC", typed)
        self[code] = SILENT.sub("", typed).lower().translate(LETTERS).translate(_SIGNS)
        return self[code]


_FOLDS = _Folds()


def fold(text: str) -> str:
    """Lower case, no vowel marks, one form of alef, yeh and heh, Western digits and signs."""
    return text.translate(_FOLDS)
