"""Finds people's names: known ones anywhere, and others by the words that lead to them."""

import re
from itertools import pairwise

from toolcall.model import table
from toolcall.model.filling.lexicon.grammar import (
    KIN,
    OWNING,
    QUALITIES,
    is_small,
    is_verb,
    starts_phrase,
)
from toolcall.model.filling.lexicon.personal_names import ALSO_WORDS, FAMILY, GIVEN, HALVES, TITLES
from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.naming.name import Name
from toolcall.model.filling.naming.places import may_be_name
from toolcall.model.filling.readers.numbers import VALUES
from toolcall.model.language.meanings import meanings
from toolcall.model.language.reading import Passage, Word, cores_of, forms, pattern, word_set
from toolcall.model.language.terms import term

_NAMING = word_set("باسم اسمه اسمها اسمي اسمو واسمه واسمها واسمي سميتو سميته سميتها سميتي named")
_LEADS = OWNING | word_set(
    "إلى to مع ويا with for من from عن عند by على ل راسل أخبر أبلغ كلم خابر call email tell"
)
_CONTACTS = word_set("نمرة نمرت تلفون تليفون موبايل جوال واتساب ايميل")
_YEARS = pattern(r" \d{1,3}(?: سن| عام|\W*$| ?[,،و])")
_NOT_PEOPLE = word_set("لمدة لاحقا ليوم ليلا بريد بريدا بسرعة بيانات رسالة موعد غدا بكرة رقم عنوان")


def find_people(
    text: Passage, subject: frozenset[str], nouns: frozenset[str], *, guess: bool
) -> list[Name]:
    """People in order. `nouns` are the argument's own words, as «العميل» in «العميل سامي»."""
    sure: list[Name] = []
    likely: list[Name] = []
    for previous, word in pairwise([Word("", 0, 0), *text.words]):
        if any(word.start < name.end for name in [*sure[-1:], *likely[-1:]]):
            continue
        is_named = (
            previous.text in _NAMING
            and not (sure and sure[-1].end == previous.end)
            and text.folded[previous.end : word.start].strip() in ("", ":")
        )
        is_titled = not TITLES.isdisjoint(forms(previous.text)) and previous.text not in (
            "د",
            "عم",
            "حاجه",
        )
        if (
            (is_named or is_titled)
            and word.text not in ("هو", "هي")
            and _is_plain(text, word, frozenset())
        ):
            sure.append(_whole(text, word, subject, is_named=is_named))
        elif known := _known(text, word, subject):
            sure.append(_whole(text, known, subject))
        elif sure and (listed := _listed(text, word, sure[-1], subject)):
            sure.append(_whole(text, listed, subject))
        elif guess and (led := _led(text, previous, word, subject, nouns, likely)):
            likely.append(_whole(text, led, subject))
    return sure or likely


def _is_given(text: Passage, word: Word) -> bool:
    typed = text.quote(word.start, word.end)
    return typed == "علي" or word.text in GIVEN


def _known(text: Passage, word: Word, subject: frozenset[str]) -> Word | None:
    if not text.is_free(word.start, word.end) or meanings(word.text) & subject:
        return None
    following = text.after(word.end, 1)
    for form in forms(word.text):
        bare = Word(form, word.end - len(form), word.end)
        if "ال" in word.text.removesuffix(form) or word.text.removesuffix(form).endswith(
            ("لل", "ك")
        ):
            continue
        if form in HALVES and following and _continues(text, bare, following[0], subject):
            return bare
        if form in ALSO_WORDS and _is_led(text, word, form, following):
            return bare
        if _is_age(text, bare):
            continue
        # «علي» is also «على» as many type it.
        is_doubtful = form in ("علي", "عمر", "اسماء", "نور", "ملك") and following
        if is_doubtful and following[0].text.startswith("ال") and not _is_family(following[0].text):
            continue
        if _is_given(text, bare):
            return bare
    return None


def _is_led(text: Passage, word: Word, form: str, following: list[Word]) -> bool:
    before = "".join(one.text for one in text.before(word.start, 1))
    has_family = any(one.text in GIVEN or _is_family(one.text) for one in following)
    return has_family or word.text != form or before in _LEADS


def _is_plain(text: Passage, word: Word, subject: frozenset[str]) -> bool:
    if _is_given(text, word):
        return text.is_free(word.start, word.end)
    is_other = is_small(word.text) or word.text in VALUES or word.text in _NOT_PEOPLE
    is_word = len(word.text) > 1 and word.text.isalpha() and text.is_free(word.start, word.end)
    return is_word and not (is_other or is_verb(word.text, " ") or meanings(word.text) & subject)


def _listed(text: Passage, word: Word, last: Name, subject: frozenset[str]) -> Word | None:
    gap = text.folded[last.end : word.start].strip()
    if word.text[0] == "و" and gap in ("", "،", ","):
        word = Word(word.text[1:], word.start + 1, word.end)
    elif gap not in ("و", "، و", "and", ", and") and not (
        gap in ("،", ",") and word.text.isascii()
    ):
        return None
    is_new = word.text.isascii() or term(word.text).stem not in table.vocabulary()
    return word if word.text and is_new and may_be_name(text, word, subject) else None


def _led(
    text: Passage,
    previous: Word,
    word: Word,
    subject: frozenset[str],
    nouns: frozenset[str],
    earlier: list[Name],
) -> Word | None:
    if earlier and (listed := _listed(text, word, earlier[-1], subject)):
        return listed
    if kin := next((form for form in forms(word.text) if form in KIN), None):
        return Word(kin, word.end - len(kin), word.end) if text.is_free(*word[1:]) else None
    if not previous.text or not _is_plain(text, word, subject):
        return None
    if previous.text in _LEADS or meanings(previous.text) & nouns:
        return word if not word.text.startswith("ال") or may_be_name(text, word, subject) else None
    has_particle = word.text[0] == "ل" or (word.text[0] == "ب" and previous.start == 0)
    bare = Word(word.text[1:], word.start + 1, word.end)
    if has_particle and len(bare.text) > 2 and not word.text.startswith(("لل", "بال")):
        return bare if _is_plain(text, bare, subject) else None
    return None


def _is_family(word: str) -> bool:
    is_new = term(word).stem not in table.vocabulary()
    is_nisba = word.startswith("ال") and word.endswith("ي") and len(word) > 4
    has_idea = any(idea[0] == "=" for idea in meanings(word))
    is_known = word.removeprefix("ال") in FAMILY | GIVEN
    return is_known or (not has_idea and (is_nisba or (is_new and word[0] not in "وبلي")))


def _continues(text: Passage, last: Word, word: Word, subject: frozenset[str]) -> bool:
    if text.folded[last.end : word.start] not in (" ", "-"):
        return False
    if last.text == "عبد" or word.text in ("الدين", "الله"):
        return word.text != "الله" or last.text in ("عبد", "عطا", "فتح", "نصر", "جار")
    if _is_age(text, word):
        return False
    if word.text.isascii():
        return text.quote(word.start, word.end)[0].isupper() and text.is_free(*word[1:])
    if (
        word.text in FAMILY | ALSO_WORDS
        and text.is_free(*word[1:])
        and not meanings(word.text) & subject
    ):
        return True
    if not _is_plain(text, word, subject) or word.text in PLACES:
        return False
    is_name = word.text in HALVES or _is_given(text, word) or _is_family(word.text)
    return is_name or (
        (_is_given(text, last) or last.text in ALSO_WORDS) and _closes_name(text, word)
    )


def _is_age(text: Passage, word: Word) -> bool:
    """«عمر 30», but not the «عمر» who is given «30 ريالًا»."""
    return word.text == "عمر" and bool(_YEARS.match(text.folded, word.end))


def _closes_name(text: Passage, word: Word) -> bool:
    """Any word may be a family's name, if it stands between a given name and the next detail."""
    said, following = word.text, text.after(word.end, 1)
    is_other = said[0] == "و" or said in QUALITIES or starts_phrase(said) or said.endswith("ا")
    if is_other or not following or any(idea[0] == "=" for idea in meanings(said)):
        return False
    if following[0].text.isdigit() and len(following[0].text) < 7:
        return False  # «أحمد غرفة 12»
    gap = text.folded[word.end : following[0].start].strip()
    is_detail = following[0].text.isascii() and not text.is_free(*following[0][1:])
    is_said = re.fullmatch(r"و(?:بريد|ايميل|رقم|عمر|هاتف|جوال)\w*", following[0].text)
    is_label = any(form in _CONTACTS for form in cores_of(said))
    return not is_label and bool(gap in (",", "،", "(", "<") or is_detail or is_said)


def _whole(text: Passage, first: Word, subject: frozenset[str], *, is_named: bool = False) -> Name:
    """A name with the father's and the family's after it."""
    last = first
    for count, word in enumerate(text.after(first.end, 5)):
        is_next = text.folded[last.end : word.start] == " " and _is_plain(text, word, subject)
        is_second = is_named and not count and word.text[0] not in "وبل" and word.text[-1] != "ي"
        if not (
            _continues(text, last, word, subject)
            or (is_next and (is_second or last.text in HALVES))
        ):
            break
        last = word
    lead = "".join(word.text for word in text.before(first.start, 1))
    is_aimed = lead in ("الي", "to", "ل") or text.folded[first.start - 1 : first.start] == "ل"
    direction = "to" if is_aimed else "from" if lead in ("من", "from") else ""
    return Name(first.start, last.end, text.quote(first.start, last.end), direction)
