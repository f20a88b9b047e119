"""Picks enum values and booleans, and the standard codes of currencies and languages."""

import re
from typing import Any

from toolcall.model.filling.readers.names import Name
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import (
    CURRENCIES,
    GROUPS,
    LANGUAGES,
    UNITS,
    is_filler,
    meanings,
    mentions,
    topic,
)
from toolcall.model.language.reading import Passage, any_of, split_words, word_set
from toolcall.model.language.text import fold

_TO = word_set("إلى to into in مقابل كم بكم كام")
_FROM = word_set("من from")
_NO = any_of(
    "لا|ب?دون|بلا|غير|ليست?|مش|مو|مب|بلاش|عدم|عدا|ما (?:أبغى|أبي|بدي|أريد)|ألغ|عطل|أوقف|أطفئ|"
    "no|not|non|without|don't|never|disable|off|exclude|استبعد"
)
_YES = any_of("نعم|أجل|أيوه|أيوا|إي|تمام|أكيد|موافق|yes|ok|true")
_SWITCH_ON = any_of("شغل|فعل|افتح|ولع|أشعل|enable|on")
_SWITCH_OFF = any_of("عطل|أوقف|أطفئ|طفي|اطفي|أغلق|سكر|disable|off")
_EMPTY = topic("include has is with whether true false default flag تضمين يجب تحديد افتراضي قيمة")
_SYNONYMS: dict[str, list[str]] = {}
for _group in GROUPS:
    for _word in _group:
        _SYNONYMS.setdefault(_word, []).extend(_group)


def find_options(field: Field, text: Passage) -> list[tuple[Name, Any]]:
    """The enum values that the text names, in its order."""
    phrases = {index: _ways_to_say(option, field) for index, option in enumerate(field.options)}
    return [(name, field.options[index]) for name, index in _best_mentions(phrases, text)]


def find_codes(field: Field, text: Passage) -> list[tuple[Name, Any]]:
    """Currencies, languages or units, for an argument that lists no values."""
    table = {"currency": CURRENCIES, "language": LANGUAGES, "unit": UNITS}[field.role]
    groups = list(table.values())
    phrases = {
        index: [word for word in group if not _is_everyday(word, text)]
        for index, group in enumerate(groups)
    }
    about = fold(f"{field.name} {field.description}")
    wants_code = re.search(r"رمز|code|iso|\b(?:usd|eur|sar|en|ar|fr)\b", about)
    is_english = field.description.isascii()
    found = []
    for name, index in _best_mentions(phrases, text):
        value = name.value
        if field.role == "currency" and (wants_code or is_english or "اسم" not in about):
            value = groups[index][0].upper()
        elif field.role == "language" and (wants_code or is_english):
            value = groups[index][0 if wants_code or "lang" in split_words(field.name) else 1]
        elif field.role == "unit" and is_english and not value.isascii():
            value = groups[index][0]
        found.append((name, value))
    return found


def _is_everyday(word: str, text: Passage) -> bool:
    """A code such as `it` or `try` counts only in capitals."""
    return word in ("it", "hi", "try", "mad", "de") and word.upper() not in text.raw


def _ways_to_say(option: Any, field: Field) -> list[str]:
    said = " ".join(split_words(str(option)))
    ways = [said]
    if said.isascii():
        cores = sorted(meanings(said) if said else ())
        cores = [said] if said in _SYNONYMS else cores
        ways += [word for core in cores for word in _SYNONYMS.get(core, [])]
        # A description may gloss a value: «`eco` (اقتصادي)» or «eco: اقتصادي».
        gloss = rf"(?<!\w){re.escape(str(option))}\W{{0,2}}\s*[(:=]\s*([^\x00-\x7f،؛]+(?: [ء-ي]+)?)"
        ways += re.findall(gloss, field.description)
    else:
        ways += [word for idea in sorted(meanings(said)) for word in _SYNONYMS.get(idea[1:], [])]
    if " " in said:
        others = {w for other in field.options if other != option for w in split_words(str(other))}
        own = [word for word in said.split() if word not in others and not is_filler(word)]
        ways += [way for word in own for way in (word, *_SYNONYMS.get(word, []))]
    if said in ("on", "in", "a", "it"):
        ways[:] = [way for way in ways if way != said or len(field.options) == 2]
    return list(dict.fromkeys(ways))


def _best_mentions(phrases: dict[int, list[str]], text: Passage) -> list[tuple[Name, int]]:
    """Of overlapping mentions the longest wins, then the value's own spelling, then the first."""
    found = sorted(
        (start - end, ways.index(way) > 0, index, start, end)
        for index, ways in phrases.items()
        for way in ways
        for start, end in mentions(text, [way])
        if text.is_free(start, end)
    )
    kept: list[tuple[Name, int]] = []
    used: set[int] = set()
    for _, _, index, start, end in found:
        if used.isdisjoint(range(start, end)):
            used.update(range(start, end))
            value = re.sub("^و?(?:بال|لل)", "ال", text.quote(start, end))
            kept.append((Name(start, end, value, _direction(text, start)), index))
    return sorted(kept)


def _direction(text: Passage, start: int) -> str:
    before = [word.text for word in text.before(start, 2)] or [""]
    if before[0] in ("اللغه", "درجه", "عمله"):
        before = before[1:] or [""]
    if before[0] in _TO or text.folded.startswith(("لل", "بال"), start):
        return "to"
    return "from" if before[0] in _FROM or before[0].isdigit() else ""


def is_negated(text: Passage, position: int) -> bool:
    """Whether a word of denial comes shortly before, in the same clause."""
    for word in [*text.after(position, 1), *text.before(position, 3)]:
        if re.search("[,،.]", text.folded[word.end : position]):
            break
        if _NO.match(text.folded, word.start) or word.text == "t":
            return True
        if word.text in ("مع", "with", "and", "لكن", "but") or word.text.startswith("و"):
            break
    return False


def find_boolean(field: Field, text: Passage, others: frozenset[str]) -> bool | None:
    """True or False if the text speaks of this switch. `others` is what the rest is about."""
    own = (topic(field.name) | (field.topic - others)) - _EMPTY
    if split_words(field.name)[-1:] in (["on"], ["enabled"], ["state"], ["power"], ["active"]):
        if _SWITCH_OFF.search(text.folded):
            return False
        if _SWITCH_ON.search(text.folded):
            return not _NO.search(text.folded)
    for word in text.words:
        if not is_filler(word.text) and meanings(word.text) & own:
            is_inverted = split_words(field.name)[:1] in (["no"], ["without"], ["non"])
            return is_negated(text, word.start) == is_inverted
    return None


def yes_or_no(reply: str) -> bool | None:
    return False if _NO.search(fold(reply)) else True if _YES.search(fold(reply)) else None
