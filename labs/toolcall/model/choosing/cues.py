"""A request as the model reads it: no pleasantries, and values understood by their shape."""

import re

from toolcall.model.language.terms import Term, term, terms
from toolcall.model.language.text import fold, spellings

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
_PLEASANTRIES = re.compile(
    r"\b[وف]?(?:(?:صباح|مساء?) (?:ال)?(?:خير|نور|ورد|فل)|السلام عليكم(?: ورحمه الله(?: وبركاته)?)?"
    r"|(?:كيف|شو|ايش|وش|شنو|ايه|ما) (?:هي )?(?:حالك|الحال|اخبارك|احوالك|اسمك)م?(?: اليوم)?"
    r"|(?:كيفك|شلونك|ازيك|شخبارك|عامل ايه)(?: اليوم| النهارده)?|مع السلامه|الي اللقاء|تصبح علي خير"
    r"|يعطيك العافيه|(?:جزاك|بارك) الله \w+|الحمد لله|ان شاء الله|(?:يوم|نهار)ك سعيد|ليله سعيده"
    r"|كل عام وانتم? بخير|من فضلك|لو سمحت|من انت"
    r"|good (?:morning|evening|afternoon|night|job)|how are you(?: doing)?(?: today)?"
    r"|what(?: i)? ?s (?:up|your name)|nice to meet you|have a \w+ day|see you(?: later)?)\b"
)
_QUESTION = re.compile(
    r"^\W*(?:من|مين|منو|ما|ماذا|ماهي|ماهو|متي|امتي|اين|وين|فين|كم|لماذا|ليش|ليه|كيف|شو|ايش|وش|ايه"
    r"|ابحث|دور|فتش|search|look up"
    r"|في اي|اخبرني عن|حدثني عن|who|what|when|where|why|which|how|tell me about)\b",
)


def request_terms(request: str) -> list[Term]:
    text = request[:MOST_CHARACTERS]
    shaped: dict[str, Term] = {}
    for pattern, meanings in _SHAPES:
        if found := re.search(pattern, text):
            for meaning in meanings.split():
                shaped.setdefault(meaning, term(meaning)._replace(word=found[0], weight=1.0))
            text = re.sub(pattern, " ", text)
    return [*shaped.values(), *terms(_without_pleasantries(text), MOST_WORDS)]


def question_word(request: str) -> str | None:
    """The word with which a request opens as a question or a search, if it does."""
    found = _QUESTION.match(fold(_without_pleasantries(request[:MOST_CHARACTERS])))
    return found[0].strip() if found else None


def _without_pleasantries(text: str) -> str:
    typed = spellings(text)
    folded = " ".join(fold(word) or "_" for word in typed)
    blanked = _PLEASANTRIES.sub(lambda found: re.sub(r"\S", "_", found[0]), folded)
    return " ".join(
        word for word, left in zip(typed, blanked.split(), strict=True) if "_" not in left
    )
