"""The simpler forms that a folded word may be built on, so that unseen forms are understood."""

import re
from collections.abc import Container, Iterator
from itertools import product

SHORTEST = 3
PREFERENCE = 3  # A form that we trust is worth this much more in affixes.

# Each affix has a cost: the likelier it is to be part of the word itself, the higher.
_PREFIXES = {
    "": 0, "ال": 1, "وال": 2, "بال": 2, "لل": 2, "فال": 2, "كال": 3, "ولل": 3, "وبال": 3,
    "هال": 3, "عال": 3, "بهال": 3, "لهال": 3, "دال": 4, "و": 2, "ب": 3, "ل": 3, "ف": 4,
    "ع": 6, "ك": 6, "ش": 7, "وب": 5, "ول": 5,
}  # fmt: skip
_NOUN_SUFFIXES = {
    "": 0, "ه": 3, "ها": 3, "هم": 3, "ي": 2, "ك": 3, "كم": 3, "نا": 3, "ا": 3, "ات": 3, "ين": 3,
    "ون": 3, "ان": 5, "و": 4, "يه": 5, "هما": 4, "اتي": 4, "اته": 4, "اتها": 4, "اتك": 4,
    "اتنا": 4, "اتهم": 4, "اتكم": 4, "كن": 5, "هن": 5,
}  # fmt: skip
# A verb takes its subject, its object and "for me", in that order: احجزوهالي.
_SUBJECTS = {"": 0, "و": 2, "وا": 3, "ي": 2, "ت": 4, "تو": 4, "توا": 4, "تم": 5, "ون": 3}
_OBJECTS = {"": 0, "ه": 3, "ها": 3, "هم": 3, "ني": 3, "نا": 3, "هو": 4}
_DATIVES = {"": 0, "لي": 3, "لنا": 3, "ليا": 4, "له": 5, "لها": 4, "لهم": 4, "لك": 5, "ش": 6}
_SUFFIXES = {
    "".join(endings): _SUBJECTS[endings[0]] + min(_OBJECTS[endings[1]] + _DATIVES[endings[2]], 5)
    for endings in product(_SUBJECTS, _OBJECTS, _DATIVES)
} | _NOUN_SUFFIXES
# After these, the stem's own ة is written ت or dropped: سيارتي, سيارات.
_FEMININE_SUFFIXES = (
    "تي", "ته", "تها", "تك", "تنا", "تهم", "تكم", "تين", "تان", "تو",
    "ات", "اتي", "اته", "اتها", "اتك", "اتنا", "اتهم", "اتكم",
)  # fmt: skip
# The table knows a verb best by its "he does" form: تحسب, هنحسب and كيحسب lead to يحسب.
_VERB_PREFIXES = {
    "ت": 3, "ا": 3, "ن": 4, "سي": 4, "سن": 5, "ست": 5, "سا": 5, "": 6,
    **{tense + person: 6 for tense in "هحغك" for person in "يتنا"}, "ه": 7, "ح": 7,
}  # fmt: skip
_ENGLISH_SUFFIXES = (
    ("ies", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
    ("er", "e"), ("er", ""), ("or", "e"), ("or", ""), ("ly", ""), ("ation", "e"),
)  # fmt: skip
# Letters that a dialect writes for the standard ones, and the commonest slips.
_RESPELLINGS = ("گق", "چك", "چج", "ڤف", "پب", "ظض", "ضظ", "تث", "دذ", "زذ", "كق")
_SHORT_ORDER = re.compile("و?(بع|طف|دق|دز|فك|سد|زد|حط|ضع|رد|قس)(?:ل?(?:ه|ها|هم)|و)(?:لي)?")
_ROOT_PREFIX = re.compile("^(?:[امتين]ست|[متن])(?=...)")


def stem(word: str, known: Container[str], trusted: Container[str] = ()) -> str | None:
    """The word itself if it is known, or else the nearest known word that it is built on."""
    if word in known:
        return word
    found = [
        (cost - PREFERENCE * (form in trusted), form)
        for cost, form in _forms(word)
        if form in known
    ]
    return min(found)[1] if found else None


def simpler_forms(word: str) -> list[str]:
    """What is left of a word without each affix that it may have, likeliest first."""
    return list(dict.fromkeys(form for _, form in sorted(_forms(word)) if form != word))


def respellings(word: str) -> Iterator[str]:
    """What a word may be in standard spelling: تلاجه is ثلاجه, and الغيييه is الغيه."""
    yield re.sub(r"(.)\1+", r"\1", word)
    yield from (word.replace(pair[0], pair[1], 1) for pair in _RESPELLINGS if pair[0] in word)


def without_article(word: str) -> str:
    """A word less its definite article and what is joined before that."""
    for article in ("وال", "بال", "فال", "عال", "هال", "لل", "ال"):
        if word.startswith(article) and len(word) - len(article) >= 2 + (article[0] in "فعه"):
            return word.removeprefix(article)
    return word


def root(word: str) -> str:
    """An Arabic stem's strong consonants, which تجديد shares with يجدد. Empty if too few."""
    strong = re.sub("[اويء]|(?:ات|ه)$", "", _ROOT_PREFIX.sub("", without_article(word)))
    if len(strong) == SHORTEST + 1 and strong[1] == "ت":  # اشتراك
        strong = strong[0] + strong[2:]
    return strong if len(strong) >= SHORTEST and not word.isascii() else ""


def _forms(word: str) -> Iterator[tuple[int, str]]:
    if not word.isascii():
        yield from _arabic_forms(word)
        return
    for cost, (ending, restored) in enumerate(_ENGLISH_SUFFIXES):
        form = word.removesuffix(ending) + restored
        if word.endswith(ending) and len(form) >= SHORTEST:
            yield cost, form


def _arabic_forms(word: str) -> Iterator[tuple[int, str]]:
    if short := _SHORT_ORDER.fullmatch(word):
        yield _SUFFIXES["ها"], short[1]
    for prefix, prefix_cost in _PREFIXES.items():
        if not word.startswith(prefix):
            continue
        rest = word.removeprefix(prefix)
        is_noun = prefix.endswith(("ال", "لل"))
        if is_noun and len(rest) == 2:
            yield prefix_cost, rest
        for suffix_cost, form in _without_suffixes(rest, _NOUN_SUFFIXES if is_noun else _SUFFIXES):
            if len(form) < SHORTEST:
                continue
            cost = prefix_cost + suffix_cost
            yield cost, form
            if not is_noun:
                yield from ((cost + extra, verb) for extra, verb in _as_verbs(form))
            yield cost + 2, "ال" + form


def _without_suffixes(word: str, suffixes: dict[str, int]) -> Iterator[tuple[int, str]]:
    for cut in range(SHORTEST, len(word) + 1):
        if word[cut:] in suffixes:
            yield suffixes[word[cut:]], word[:cut]
        if word[cut:] in _FEMININE_SUFFIXES:
            yield 2, word[:cut] + "ه"


def _as_verbs(word: str) -> Iterator[tuple[int, str]]:
    for prefix, cost in _VERB_PREFIXES.items():
        if word.startswith(prefix) and len(word) - len(prefix) >= SHORTEST:
            yield cost, "ي" + word.removeprefix(prefix)
            if prefix:
                yield cost + 2, "ا" + word.removeprefix(prefix)
