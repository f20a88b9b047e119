"""The glossary: one Arabic word for one idea."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field

from istidaa.content.exercises import read_text
from istidaa.errors import CourseError
from istidaa.paths import DOCS

GLOSSARY = DOCS / "glossary.toml"
_LETTER = r"[\w\u064b-\u0652]"
_MARKS = r"[\u064b-\u0652]*"


@dataclass(frozen=True)
class Term:
    id: str
    arabic: str
    english: str
    definition: str
    lesson: str
    # Plurals and other spellings that mean the same.
    forms: list[str] = field(default_factory=list)
    # Rival translations, which the content gate refuses.
    avoid: list[str] = field(default_factory=list)
    # An everyday word too, so it is this term only where its English follows in brackets.
    everyday: bool = False


def load_terms() -> list[Term]:
    try:
        entries = tomllib.loads(read_text(GLOSSARY))
        return [Term(id=key, **entry) for key, entry in entries.items()]
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise CourseError(f"{GLOSSARY}: {error}") from None


def phrase_pattern(phrases: Iterable[str]) -> str:
    """Matches whole phrases, with or without the article, attached particles and vowel marks."""
    spelled = (
        r"\s+(?:ال)?".join(_word_pattern(word) for word in phrase.split())
        for phrase in sorted(phrases, key=len, reverse=True)
    )
    return rf"(?<!{_LETTER})[وف]?(?:لل|[بكل]?(?:ال)?)(?:{'|'.join(spelled)})(?:ًا|اً)?(?!{_LETTER})"


def _word_pattern(word: str) -> str:
    return "".join(re.escape(letter) + _MARKS for letter in word.removeprefix("ال"))
