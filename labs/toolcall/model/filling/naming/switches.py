"""Reads booleans, and the words of denial that turn them."""

import re

from toolcall.model.filling.lexicon.option_words import OFF, ON
from toolcall.model.filling.naming.likeness import nearness, shared_sounds
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import is_filler, meanings, topic
from toolcall.model.language.reading import Passage, Word, any_of, split_words
from toolcall.model.language.terms import terms

NO = any_of(
    "لا|ب?دون|بلا|غير|ليست?|مش|مو|مب|ماشي|بلاش|عدم|عدا|ما (?:أبغى|أبي|بدي|أريد|بغيتش)|ألغ|عطل|أوقف|"
    "أطفئ|no|not|non|without|don't|never|disable|off|exclude|استبعد"
)
_ON, _OFF = (
    any_of(f"(?:{'|'.join(words.split())})(?:[وي]?(?:لي|ها?)|و|ي)?")
    for words in (f"{ON} on", f"{OFF} off")
)
_EMPTY = topic("include has is with whether true false default flag تضمين يجب تحديد افتراضي قيمة")
_TOGGLES = ("on", "enabled", "enable", "state", "power", "active")


def is_negated(text: Passage, position: int) -> bool:
    """Whether a word of denial comes shortly before, in the same clause."""
    own = text.after(position, 1)
    for word in [*own, *text.before(position, 3)]:
        if re.search("[,،.]", text.folded[word.end : position]):
            break
        # «غيّر» opens a request; «غير» denies only the word after it.
        is_change = word.text == "غير" and (word.start == 0 or position > word.end + 1)
        is_verb = word in own and _OFF.match(text.folded, word.start)
        if (NO.match(text.folded, word.start) and not (is_change or is_verb)) or word.text == "t":
            return True
        if word.text in ("مع", "with", "and", "لكن", "بس", "but") or word.text.startswith("و"):
            break
    return False


def find_boolean(field: Field, text: Passage, others: frozenset[str]) -> bool | None:
    """True or False if the text speaks of this switch. `others` is what the rest is about."""
    name = split_words(field.name)
    if name and name[-1] in _TOGGLES:
        for expression, value in ((_OFF, False), (_ON, True)):
            if found := expression.search(text.folded):
                return value != is_negated(text, found.start())
    own = (topic(field.name) | (field.topic - others)) - _EMPTY
    near = [
        one for one in terms(" ".join([*name, field.description]), 8) if meanings(one.stem) & own
    ]

    def is_alike(word: Word) -> bool:
        if meanings(word.text) & others or not text.is_free(word.start, word.end):
            return False
        return nearness(word.text, near) > 0.62 or any(
            shared_sounds(word.text, w) > 3 for w in name
        )

    words = [word for word in text.words if not is_filler(word.text)]
    named = [word for word in words if meanings(word.text) & own] or list(
        filter(is_alike, words[:60])
    )
    for word in named:
        is_stopped = any(_OFF.fullmatch(one.text) for one in text.before(word.start, 1))
        is_inverted = name[:1] in (["no"], ["without"], ["non"])
        if re.match("بدون|بلا |دون ", field.description):
            is_inverted = True
        return (is_stopped or is_negated(text, word.start)) == is_inverted
    return None
