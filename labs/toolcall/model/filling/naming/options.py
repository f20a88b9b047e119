"""Picks enum values, and the standard codes of currencies and languages."""

import re
from typing import Any

from toolcall.model.filling.lexicon.grammar import is_small
from toolcall.model.filling.lexicon.option_words import SAYINGS
from toolcall.model.filling.naming.likeness import nearness, shared_sounds
from toolcall.model.filling.naming.name import Name
from toolcall.model.filling.naming.switches import NO
from toolcall.model.filling.readers.numbers import VALUES
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import (
    CURRENCIES,
    GROUPS,
    LANGUAGES,
    UNITS,
    is_filler,
    meanings,
    mentions,
)
from toolcall.model.language.reading import Passage, any_of, split_words, word_set
from toolcall.model.language.terms import Term, terms
from toolcall.model.language.text import fold

_TO = word_set("إلى to into in مقابل كم بكم كام")
_FROM = word_set("من from")
_YES = any_of("نعم|أجل|أيوه|أيوا|إي|تمام|أكيد|موافق|yes|ok|true")
_SYNONYMS: dict[str, list[str]] = {}
for _group in GROUPS:
    for _word in _group:
        _SYNONYMS.setdefault(_word, []).extend(_group)


def find_options(field: Field, text: Passage) -> list[tuple[Name, Any]]:
    """The enum values that the text names, in its order."""
    phrases = {index: _ways_to_say(option, field) for index, option in enumerate(field.options)}
    return [(name, field.options[index]) for name, index in _best_mentions(phrases, text)]


def infer_option(field: Field, text: Passage, subject: frozenset[str]) -> list[tuple[Name, Any]]:
    """The one value that a word means or sounds like, if it stands clear of the others."""
    words = [w for w in text.words[:60] if text.is_free(*w[1:]) and not is_small(w.text)]
    # «طبيب» is near `dentist`, but a word that the tool itself uses fits every value.
    words = [w for w in words if not meanings(w.text) & subject or _is_a_value(w.text, field)]
    spelled = [split_words(str(option)) for option in field.options[:50]]
    scored = []
    for index, parts in enumerate(spelled):
        own = [part for part in parts if sum(part in other for other in spelled) == 1]
        meant = terms(" ".join(own), 4)
        fits = [(_likeness(word.text, own, meant), word) for word in words]
        scored += [(*max(fits), index)] if fits else []
    scored.sort(reverse=True)
    if not scored or scored[0][0] < (0.42 if field.required else 0.55):
        return []
    score, word, index = scored[0]
    if len(scored) > 1 and score - scored[1][0] < 0.12:
        return []
    return [(Name(word.start, word.end, text.quote(word.start, word.end)), field.options[index])]


def _is_a_value(word: str, field: Field) -> bool:
    spelled = [split_words(str(option)) for option in field.options[:50]]
    return field.required and any(
        _likeness(word, parts, terms(" ".join(parts), 4)) > 0.75 for parts in spelled
    )


def _likeness(word: str, parts: list[str], meant: list[Term]) -> float:
    sounds = max((shared_sounds(word, part) for part in parts), default=0)
    by_sound = 0.9 if sounds > 3 else 0.6 if sounds == 3 else 0.45 * (sounds == 2 and len(word) > 3)
    near = nearness(word, meant)
    return max(by_sound, near) + min(by_sound, near) / 4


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
        ways += SAYINGS.get(said, [])
        # «المطاف أو المسعى» lists the values in their order.
        listed = re.split(r" أو |[،/] ?(?:أو )?", field.description.rpartition(":")[2].strip(" ."))
        if len(listed) == len(field.options) > 1 and all(len(one.split()) < 3 for one in listed):
            ways += [one for one in [listed[field.options.index(option)]] if not one.isascii()]
        # A description may gloss a value: «`eco` (اقتصادي)» or «eco: اقتصادي».
        gloss = rf"(?<!\w){re.escape(str(option))}\W{{0,2}}\s*[(:=]\s*([^\x00-\x7f،؛]+(?: [ء-ي]+)?)"
        ways += re.findall(gloss, field.description)
    else:
        ways += [word for idea in sorted(meanings(said)) for word in _SYNONYMS.get(idea[1:], [])]
    if " " in said:
        others = {w for other in field.options if other != option for w in split_words(str(other))}
        own = [word for word in said.split() if word not in others and not is_filler(word)]
        ways += [
            way for word in own for way in (word, *_SYNONYMS.get(word, []), *SAYINGS.get(word, []))
        ]
    if said in ("on", "in", "a", "it"):
        ways[:] = [way for way in ways if way != said or len(field.options) == 2]
    return list(dict.fromkeys(ways))


def _best_mentions(phrases: dict[int, list[str]], text: Passage) -> list[tuple[Name, int]]:
    """Of overlapping mentions the longest wins, then the value's own spelling, then the first."""
    plain = Passage(re.sub(r"(?<!\w)[عه](?=ال\w{3})", "ب", text.folded))  # «عاليمين»
    found = sorted(
        (start - end, ways.index(way) > 0, index, start, end)
        for index, ways in phrases.items()
        for way in ways
        for start, end in mentions(plain, [way])
        if text.is_free(start, end)
    )
    kept: list[tuple[Name, int]] = []
    used: set[int] = set()
    for _, _, index, start, end in found:
        if used.isdisjoint(range(start, end)):
            used.update(range(start, end))
            value = re.sub("^و?(?:[بع]ال|لل)", "ال", text.quote(start, end))
            kept.append((Name(start, end, value, _direction(text, start)), index))
    return sorted(kept)


def _direction(text: Passage, start: int) -> str:
    before = [word.text for word in text.before(start, 2)] or [""]
    if before[0] in ("اللغه", "درجه", "عمله"):
        before = before[1:] or [""]
    if before[0] in _TO or (
        text.folded.startswith(("لل", "بال", "ل"), start) and _is_particle(text, start)
    ):
        return "to"
    is_counted = before[0].isdigit() or before[0].removeprefix("و") in VALUES
    return "from" if before[0] in _FROM or is_counted else ""


def _is_particle(text: Passage, start: int) -> bool:
    return not text.folded.startswith(("لير", "لتر", "ليتر"), start)


def yes_or_no(reply: str) -> bool | None:
    return False if NO.search(fold(reply)) else True if _YES.search(fold(reply)) else None
