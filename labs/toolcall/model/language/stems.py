"""The simpler forms that a folded word may be built on, so that unseen forms are understood."""

from collections.abc import Container, Iterator

SHORTEST = 3

# Each affix has a cost: the likelier it is to be part of the word itself, the higher.
_PREFIXES = {
    "": 0, "ال": 1, "وال": 2, "بال": 2, "لل": 2, "فال": 3, "كال": 3, "ولل": 3, "وبال": 3,
    "هال": 3, "عال": 3, "و": 2, "ب": 3, "ل": 3, "ف": 4, "ك": 6, "وب": 5, "ول": 5,
}  # fmt: skip
_SUFFIXES = {
    "": 0, "ه": 3, "ها": 3, "هم": 3, "ي": 2, "ك": 3, "كم": 3, "نا": 3, "ني": 3, "لي": 4,
    "لنا": 4, "ا": 3, "ات": 3, "ين": 3, "ون": 3, "ان": 5, "وا": 3, "ت": 4, "و": 5, "يه": 5,
    "هما": 4, "اتي": 4, "اته": 4, "اتها": 4, "اتك": 4, "اتنا": 4, "اتهم": 4,
}  # fmt: skip
# After these, the stem's own ة is written ت or dropped: سيارتي, سيارات.
_FEMININE_SUFFIXES = (
    "تي", "ته", "تها", "تك", "تنا", "تهم", "تكم", "تين", "تان",
    "ات", "اتي", "اته", "اتها", "اتك", "اتنا", "اتهم",
)  # fmt: skip
# The table knows a verb best by its "he does" form: تحسب, نحسب and سيحسب lead to يحسب.
_VERB_PREFIXES = {
    "ت": 3,
    "ا": 3,
    "ن": 4,
    "سي": 4,
    "سن": 5,
    "ست": 5,
    "سا": 5,
    "هي": 6,
    "حي": 6,
    "هت": 6,
    "حت": 6,
    "": 6,
}
_ENGLISH_SUFFIXES = (
    ("ies", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
    ("er", "e"), ("er", ""), ("or", "e"), ("or", ""), ("ly", ""), ("ation", "e"),
)  # fmt: skip


def stem(word: str, known: Container[str]) -> str | None:
    """The word itself if it is known, or else the nearest known word that it is built on."""
    if word in known:
        return word
    return next((form for form in simpler_forms(word) if form in known), None)


def simpler_forms(word: str) -> list[str]:
    """What is left of a word without each affix that it may have, likeliest first."""
    if word.isascii():
        forms = [word.removesuffix(a) + b for a, b in _ENGLISH_SUFFIXES if word.endswith(a)]
        return [form for form in forms if len(form) >= SHORTEST]
    return list(dict.fromkeys(form for _, form in sorted(_arabic_forms(word)) if form != word))


def without_article(word: str) -> str:
    """A word less its definite article and what is joined before that."""
    for article in ("وال", "بال", "لل", "ال"):
        if word.startswith(article) and len(word) - len(article) >= 2:
            return word.removeprefix(article)
    return word


def _arabic_forms(word: str) -> Iterator[tuple[int, str]]:
    for prefix, prefix_cost in _PREFIXES.items():
        if not word.startswith(prefix):
            continue
        rest = word.removeprefix(prefix)
        is_noun = prefix.endswith(("ال", "لل"))
        if is_noun and len(rest) == 2:
            yield prefix_cost, rest
        for suffix_cost, form in _without_suffixes(rest):
            if len(form) < SHORTEST:
                continue
            cost = prefix_cost + suffix_cost
            yield cost, form
            if not is_noun:
                yield from ((cost + extra, verb) for extra, verb in _as_verbs(form))
            yield cost + 2, "ال" + form


def _without_suffixes(word: str) -> Iterator[tuple[int, str]]:
    for suffix, cost in _SUFFIXES.items():
        if word.endswith(suffix):
            yield cost, word.removesuffix(suffix)
    for suffix in _FEMININE_SUFFIXES:
        if word.endswith(suffix):
            yield 2, word.removesuffix(suffix) + "ه"


def _as_verbs(word: str) -> Iterator[tuple[int, str]]:
    for prefix, cost in _VERB_PREFIXES.items():
        if word.startswith(prefix) and len(word) - len(prefix) >= SHORTEST:
            yield cost, "ي" + word.removeprefix(prefix)
