"""Finds the names of places, mostly by the words that lead to them."""

import re
from itertools import pairwise

from toolcall.model import table
from toolcall.model.filling.lexicon.grammar import is_small, is_verb, starts_phrase
from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.naming.name import Name
from toolcall.model.filling.readers.numbers import VALUES
from toolcall.model.language.meanings import QUESTIONS, is_command, meanings
from toolcall.model.language.reading import Passage, Word, forms, pattern, word_set
from toolcall.model.language.terms import term

_LEADS = dict.fromkeys(word_set("في in at near قرب حول بمدينة مدينة لمدينة دولة قرية بلدة"), "")
_LEADS |= dict.fromkeys(word_set("من بين from between"), "from")
_LEADS |= dict.fromkeys(word_set("إلى to نحو حتى لحد لغاية ل صوب"), "to")
_GOING = pattern("[ابنح]?(?:روح|سافر|مشي)|رايحة?|مسافرة?|(?:ود|وصل|خذ|خد)ي?و?ن[يا]")
_TITLES = word_set("الدكتور الدكتورة دكتور الأستاذ الأستاذة السيد السيدة المهندس dr mr ms mrs")
_KINDS = word_set("مدينة دولة قرية بلدة محافظة ولاية city")
_FIRST_HALVES = word_set(
    "أبو أبي أم عبد بن بنت ابن آل عين رأس دير بيت وادي سيدي بني كفر مرسى حي شارع مطار محطة جامعة "
    "برج ميدان جبل جزيرة خميس حفر دار وسط سان لوس نيو بئر تل قلعة سوق فندق مستشفى باب شرم خان"
)
_NOT_NAMES = word_set(
    "صباح صباحا مساء ليل نهار ظهر صيف شتاء ربيع خريف يوم غد غدا بكرة أمس قادم قادمة مقبل "
    "مقبلة جاي جاية حالي حالية خارج داخل مكان مدينة مدينتي منطقة منطقتي موقعي عندنا عندكم "
    "هالأيام حلو جميل حر برد مطر أمطار غائم مشمس ممطر معتدل لطيف متوقع متوقعة عامل حال دلوقتي "
    "الحين هلق هلأ توا دابا برا بسرعة بالضبط تقريبا أجل فضلك جميعا واحد شيء توقعات رسالة موعد "
    "موعدا اجتماع تاكسي توقيت today tomorrow like outside here morning evening next forecast "
    "rain "
)


def find_places(text: Passage, subject: frozenset[str], *, guess: bool) -> list[Name]:
    """Places in order. With `guess`, an unknown word may be one for following the tool's topic."""
    names: list[Name] = []
    for word in text.words:
        if (names and word.start < names[-1].end) or not text.is_free(word.start, word.end):
            continue
        before = [found.text for found in text.before(word.start, 2)] + ["", ""]
        leads = [_LEADS[form] for form in forms(before[0])[:2] if form in _LEADS]
        if before[0] in _KINDS and before[1] in _LEADS:
            leads = [_LEADS[before[1]]]
        if before[:2] == ["من", ""] and text.after(word.end, 1) and "الي" not in text.folded:
            leads = []  # an opening «من» is "who"
        name = _known_place(text, word, subject)
        if not name and leads:
            name = _name_at(text, word, subject)
        is_place = word.text in _FIRST_HALVES or (guess and not names and word.text[:2] == "ال")
        if not name and before[0] in ("علي", "ع") and is_place:
            name, leads = _name_at(text, word, subject), ["to"]
        is_object = not (starts_phrase(word.text) or is_verb(word.text, " "))
        if not name and is_object and _GOING.fullmatch(before[0]):
            name, leads = _name_at(text, word, subject), ["to"]
        if not name and names:
            name = _next_in_list(text, word, names[-1], subject)
        if name:
            names.append(name._replace(direction=name.direction or "".join(leads[:1])))
    known = [name for name in names if name.direction or _is_known(name, text)]
    if any(_is_known(name, text) for name in names):
        # Beside a known place, «في الفندق» is no second city, though a listed name is.
        return [name for name in names if name in known or _is_listed(name, names, text)]
    if names or not guess:
        return names
    attached = find_attached_places(text, subject)
    is_definite = any(name.value.startswith("ال") for name in attached)
    return [] if is_definite else _guessed(text, subject)


def find_attached_places(text: Passage, subject: frozenset[str]) -> list[Name]:
    """Unknown places with their preposition attached: «لمرسيليا», «عالمزة», «بطبربور»."""
    names: list[Name] = []
    for word in text.words[1:]:
        found = re.fullmatch(r"(لل|عال|بال|فال|[لبف])(\w{3,})", word.text)
        if found and found[2] in _FIRST_HALVES and text.is_free(word.start, word.end):
            if name := _name_at(text, _without_particle(word), subject):
                names.append(name._replace(start=word.start, direction="to" * (found[1] == "ل")))
            continue
        if not found or word.text in table.vocabulary() or not may_be_name(text, word, subject):
            continue
        is_definite = len(found[1]) > 1
        is_word = term(word.text).stem in table.vocabulary()
        if is_verb(word.text, " ") or (is_word and found[1] not in ("لل", "عال")):
            continue
        if name := _name_at(text, Word(found[2], word.start + len(found[1]), word.end), subject):
            direction = "to" if found[1] in ("ل", "لل", "عال") else ""
            names.append(Name(word.start, name.end, "ال" * is_definite + name.value, direction))
    return names


def _without_particle(word: Word) -> Word:
    return Word(word.text[1:], word.start + 1, word.end)


def _is_known(name: Name, text: Passage) -> bool:
    return Passage(name.value).folded in PLACES


def _is_listed(name: Name, names: list[Name], text: Passage) -> bool:
    gaps = (
        text.folded[min(name.end, n.end) : max(name.start, n.start)] for n in names if n != name
    )
    return any(re.fullmatch(r"[\s,،]*(?:و|and)?\s*(?:في |in )?", gap) for gap in gaps)


def _known_place(text: Passage, word: Word, subject: frozenset[str]) -> Name | None:
    for last in reversed(text.after(word.start, 2)):
        on = [word.text[1:]] if word.text[0] == "ع" and word.text not in table.vocabulary() else []
        for form in (*forms(word.text), *on):
            if form + text.folded[word.end : last.end] not in PLACES:
                continue
            restored = form.startswith("ال") and not word.text.endswith(form)
            start = word.end - len(form) + restored
            particle = text.folded[word.start : start]
            if not particle.endswith(("ال", "لل")):
                value = "ا" * restored + text.quote(start, last.end)
                return Name(word.start, last.end, value, "to" if {"ل", "ع"} & {*particle} else "")
    return None


def may_be_name(text: Passage, word: Word, subject: frozenset[str]) -> bool:
    if not text.is_free(word.start, word.end) or word.text.isdigit() or len(word.text) < 2:
        return False
    if text.quote(word.start, word.end) == "علي" or word.text in _FIRST_HALVES - {"ابي"}:
        return True
    meant = meanings(word.text)
    return not (
        is_small(word.text)
        or is_command(word.text)
        or word.text in QUESTIONS | _TITLES
        or any(form in _NOT_NAMES or form in VALUES for form in forms(word.text))
        or meant & subject
        or (any(idea[0] == "=" for idea in meant) and text.quote(word.start, word.end) != "عمر")
    )


def _name_at(text: Passage, first: Word, subject: frozenset[str], longest: int = 3) -> Name | None:
    if not may_be_name(text, first, subject):
        return None
    following = [word.text for word in text.after(first.end, 1)]
    if first.text in _FIRST_HALVES and _LEADS.keys() & following:
        return None  # «فندق في صلالة» names no hotel
    last, length = first, 1
    for word in text.after(first.end, 4):
        if text.folded[last.end : word.start] not in (" ", "-") or word.text.isdigit():
            break
        if last.text not in _FIRST_HALVES:
            is_capital = text.quote(word.start, word.end)[0].isupper()
            is_apart = word.text[0] in "وبليت" and word.text not in _FIRST_HALVES
            is_apart |= is_verb(word.text, " ") or word.text.startswith(("عال", "فال"))
            if is_apart or (word.text.isascii() and not is_capital) or length >= longest:
                break
            if not may_be_name(text, word, subject):
                break
            length += word.text not in _FIRST_HALVES
        last = word
    return Name(first.start, last.end, text.quote(first.start, last.end))


def _next_in_list(text: Passage, word: Word, last: Name, subject: frozenset[str]) -> Name | None:
    gap = text.folded[last.end : word.start].strip()
    if word.text.startswith("و") and gap in ("", "،", ",") and may_be_name(text, word, subject):
        return _name_at(text, _without_particle(word), subject)
    if gap in ("،", ",", "و", "، و", "and", ", and"):
        return _name_at(text, word, subject)
    return None


def _guessed(text: Passage, subject: frozenset[str]) -> list[Name]:
    """«طقس نواذيبو», «الجو بتمنراست»."""
    for previous, word in pairwise(text.words):
        is_led = meanings(previous.text) & subject or previous.text in ("for", "of")
        if not is_led or not may_be_name(text, word, subject):
            continue
        has_article = forms(previous.text)[-1] != previous.text
        if has_article and word.text[0] not in "بل":
            continue  # an adjective: «الجو رائع»
        if name := _name_at(text, _without_particle(word) if has_article else word, subject):
            return [name]
    return []
