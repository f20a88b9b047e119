"""A request as the model reads it: no pleasantries, and values understood by their shape."""

import re

from toolcall.model import table
from toolcall.model.choosing.profiles import Profile
from toolcall.model.language.arabizi import sound
from toolcall.model.language.courtesies import without_pleasantries
from toolcall.model.language.terms import Term, term, terms
from toolcall.model.language.text import fold

MOST_CHARACTERS = 2_000
MOST_WORDS = 40

_NUMBER = r"\d[\d.,٫]{0,30}"
# What a value of each shape says, in words of the table.
_SHAPES = (
    (r"(?:https?://|\bwww\.)[^\s،]+", "url webpage"),
    (r"\b[\w.+-]{1,64}@[\w-]+\.[\w.]+", "email"),
    (r"(?i)\b(?:select\b.{1,200}?\bfrom|insert into|delete from|drop table)\b.*", "sql database"),
    (
        r"(?i)\b[\w-]{1,64}(?:\.[\w-]{1,64}){0,4}\.(?:com|org|net|io|example)\b[^\s،]*",
        "url webpage",
    ),
    (
        r"(?i)[\w./\\-]{1,200}\.(?:txt|md|csv|json|pdf|docx?|xlsx?|py|js|html|log|ya?ml|toml|env|ini)\b",
        "file",
    ),
    (r"(?<![\w/.])(?:\.{1,2}|~)?(?:/[A-Za-z_.][\w.-]*){2,}", "file path"),
    # Without its doubling mark the order «حوّل» is spelt as "about", a word of no weight.
    (r"(?<!\w)[وف]?حو\u0650?\u0651\u0650?ل\w*|^\s*حول\b|\bو?حول(?= (?:\d|لي\b))", "تحويل"),
    (r"\b\d{1,4}[-/]\d{1,2}[-/]\d{1,4}\b", ""),  # A date is not a sum.
    (
        rf"(?:sqrt\(|√)\s*{_NUMBER}\)?"
        rf"|\(*{_NUMBER}(?:\)*(?:\s*(?:\*\*|[+*/×÷^x−])\s*|\s+[-%]\s+)\(*-?{_NUMBER}\)*)+"
        rf"|{_NUMBER} ?[%٪] (?:من|of) {_NUMBER}|(?<=كم ){_NUMBER} في {_NUMBER}",
        "calculate arithmetic",
    ),
)
_QUESTION = re.compile(
    r"^\W*(?:من|مين|منو|ما|ماذا|ماهي|ماهو|متي|امتي|اين|وين|فين|كم|لماذا|ليش|ليه|كيف|شو|ايش|وش|ايه|شنو|شكون|قديش|شحال|شكد|شوكت"
    r"|ابحث|دور|فتش|search|look up"
    r"|في اي|اخبرني عن|حدثني عن|who|what|when|where|why|which|how|tell me about)\b",
)


def request_terms(request: str, tools: list[Profile]) -> list[Term]:
    text = request[:MOST_CHARACTERS]
    shaped: dict[str, Term] = {}
    for pattern, meanings in _SHAPES:
        if found := re.search(pattern, text):
            for meaning in meanings.split():
                shaped.setdefault(meaning, term(meaning)._replace(word=found[0], weight=1.0))
            text = re.sub(pattern, " ", text)
    said = terms(without_pleasantries(text), MOST_WORDS)
    return [*shaped.values(), *(_as_loan_word(word, tools) for word in said)]


def _as_loan_word(word: Term, tools: list[Profile]) -> Term:
    """«انفولو» is the "unfollow" of a tool's definition."""
    if word.word.isascii() or word.stem in table.classes()[table.GLOSSARY]:
        return word
    sounds = sound(word.word)
    original = next((tool.sounds[sounds] for tool in tools if sounds in tool.sounds), None)
    is_likely = not word.is_known or len(sounds) > 3
    return original._replace(word=word.word) if original and is_likely else word


def question_word(request: str) -> str | None:
    """The word with which a request opens as a question or a search, if it does."""
    said = without_pleasantries(request[:MOST_CHARACTERS])
    found = _QUESTION.match(fold(said))
    return found[0].strip() if found and terms(said, 1) else None
