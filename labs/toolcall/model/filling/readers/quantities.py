"""Gives each number to the argument that its unit and its neighbours point at."""

import re
from collections import Counter
from typing import Any

from toolcall.model import table
from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.readers import units
from toolcall.model.filling.readers.numbers import Number, find_numbers, tidy
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import CURRENCIES, UNITS, is_filler, meanings, topic
from toolcall.model.language.reading import Passage, Word, forms, pattern, split_words
from toolcall.model.language.terms import best_match, term, terms
from toolcall.model.language.text import fold

MAX_NUMBERS = 60
_SECONDS = {"=second", "=minute", "=hour", "=day", "=week"}
_SPANS = {*_SECONDS, "=month", "=year", "=night"}
_UNITS = {"=" + unit for unit in UNITS}
_MONEY = {"=" + code for code in CURRENCIES}
_LENGTHS = {"=meter", "=kilometer", "=centimeter", "=mile", "=foot", "=inch"}
# A unit also hints at what is being measured.
_MEASURES = [
    (_MONEY, topic("amount price budget bill balance salary principal investment قيمة استثمار")),
    (_SPANS, topic("duration time term age")),
    (_LENGTHS, topic("distance length height width radius depth")),
    ({"=kilogram", "=gram", "=pound", "=ton"}, topic("weight mass")),
    ({"=celsius", "=fahrenheit", "=kelvin", "=degree"}, topic("temperature angle زاوية")),
    ({"=percent"}, topic("rate percent discount tax tip probability احتمال عائد")),
    ({"=result"}, topic("k n limit top count max")),
]
_CEILING = pattern(r"(?:أقل من|حتى|تتجاوز|يتجاوز|لا [تي]زيد عن|تحت|under|below|less than|up to) $")
_FLOOR = pattern(r"(?:أكثر من|أكبر من|أعلى من|فوق|[تي]قل عن|over|above|more than|at least) $")
_FROM = pattern(r"(?<!\w)(?:من|بين|from|between) (?:\w+ ?=? ?)?$")
_TO = pattern(r"(?<!\w)(?:إلى|حتى|to|until) (?:\w+ ?=? ?)?$")
_TOP = pattern(r"(?:أول|أفضل|أهم|آخر|أحدث|أعلى|أقرب|top|first|last|best) $")
_CUES = [
    (_CEILING, topic("max upper")),
    (_FLOOR, topic("min lower")),
    (_FROM, topic("start min lower initial") | {"from"}),
    (_TO, topic("end max upper final")),
    (_TOP, topic("k n limit top count")),
]
_COUNTS = topic("count quantity qty")
_AS_FRACTION = pattern(r"عشري|decimal|fraction|0 (?:و|إلى|and|to) ?1(?!\d)|0\.\d")
_AS_PERCENT = pattern("مئوي|بالمئة|بالمائة|percent|%")
_BETWEEN_ITEMS = pattern(r"\s*(?:[a-z°ء-ي]{1,8}\s*)??(?:[,،]\s*(?:و|and)?|و|and)\s*")


def fill_numbers(fields: list[Field], text: Passage, unread: list[str]) -> dict[Field, Any]:
    """Values for numeric arguments and lists of numbers. What fits no type joins `unread`."""
    filled: dict[Field, Any] = {}
    lists = [field for field in fields if field.item]
    scalars = [field for field in fields if not field.item]
    runs = _runs(text, find_numbers(text)) if lists else []
    for field in lists:
        long_runs = [run for run in runs if len(run) > 1]
        run = next(iter(long_runs or (runs if field.required and not scalars else [])), None)
        if run and field.item:
            runs.remove(run)
            text.take(run[0].start, run[-1].end)
            filled[field] = [_as_asked(number, field.item, "") for number in run]
    wanted = {units.unit_of_field(field) for field in scalars} - {""}
    numbers = units.find_measures(text, wanted)[:MAX_NUMBERS] if scalars else []
    pairs = _pair_up(scalars, numbers, text)
    for field, number in pairs:
        value = _as_asked(number, field, units.unit_of_number(number, text))
        said = text.take(number.start, units.measure_end(number, text))
        if value is None or (field.type == "integer" and value != int(value)):
            unread.append(said)
        else:
            filled[field] = value
        for word in text.after(number.end, 1):
            if meanings(word.text) & (field.topic | _SPANS) and not number.unit:
                text.take(word.start, word.end)
    counts = [f for f in scalars if f not in dict(pairs) and f.topic & _COUNTS]
    if counts and not units.unit_of_field(counts[0]) and _has_dual(text):
        filled[counts[0]] = 2
    return filled


def _has_dual(text: Passage) -> bool:
    """«قميصين», «تذكرتين». A word in م may be a plural instead, as «موظفين» is."""
    known = table.vocabulary()
    for word in text.words:
        dual = re.fullmatch(r"(?!ال)(\w{3,5}?)(ت?)ا?ين", word.text)
        if not dual or not text.is_free(word.start, word.end) or units.unit_named(dual[1]):
            continue
        is_noun = dual[2] or (
            len(dual[1]) < 5 and dual[1][0] != "م" and dual[1][:3] != "بال" and dual[1][1] != "ا"
        )
        if is_noun and word.text not in PLACES and dual[1] + "ه" * len(dual[2]) in known:
            return True
    return False


def _runs(text: Passage, numbers: list[Number]) -> list[list[Number]]:
    runs: list[list[Number]] = []
    for number in (number for number in numbers if not number.weak):
        gap = text.folded[runs[-1][-1].end : number.start] if runs else "."
        if not gap.strip() or _BETWEEN_ITEMS.fullmatch(gap):
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def _pair_up(
    fields: list[Field], numbers: list[Number], text: Passage
) -> list[tuple[Field, Number]]:
    spread = Counter(meaning for field in fields for meaning in field.topic)
    clues = {number: _clues(number, numbers, text) for number in numbers}
    scored = [
        (_evidence(field, number, clues[number], spread) + _fit(field, number, text), field, number)
        for field in fields
        for number in numbers
    ]
    pairs: dict[Field, Number] = {}
    for score, field, number in sorted(scored, key=lambda entry: -entry[0] - entry[1].required / 5):
        enough = 0.9 if number.weak else 0.45
        if score >= enough and field not in pairs and number not in pairs.values():
            pairs[field] = number
    # What has no clear clue goes by order, and to an optional argument only if nothing objects.
    scores = {(field, number): score for score, field, number in scored}
    for field in sorted(fields, key=lambda field: not field.required):
        left = [number for number in numbers if number not in pairs.values() and not number.weak]
        left = [number for number in left if scores[field, number] > -1]
        if field in pairs:
            continue
        if field.required and not left and len(fields) == 1 and field.type == "integer":
            left = [number for number in numbers if scores[field, number] >= 0.4]
        if field.required and not left:
            left = _reclaim(pairs, field, scores)
        if not field.required:
            left = [number for number in left if _is_spare(number, field, text, scores)]
        if left:
            pairs[field] = next((n for n in left if scores[field, n] >= 0), left[0])
    return list(pairs.items())


def _reclaim(
    pairs: dict[Field, Number], needy: Field, scores: dict[tuple[Field, Number], float]
) -> list[Number]:
    """Take back a number that an optional argument won only narrowly."""
    for field, number in pairs.items():
        if not field.required and scores[field, number] - scores[needy, number] < 0.7:
            return [pairs.pop(field)]
    return []


def _is_spare(
    number: Number, field: Field, text: Passage, scores: dict[tuple[Field, Number], float]
) -> bool:
    foreign_unit = _unit_of(number, text) & (_UNITS | _MONEY) and scores[field, number] <= 0
    is_paging = field.topic & topic("page offset cursor skip")
    return scores[field, number] >= 0 and not (foreign_unit or is_paging or _is_year(number))


def _is_year(number: Number) -> bool:
    return 1000 < number.value <= 2100 and number.end - number.start == 4 and number.value % 500 > 0


def _unit_of(number: Number, text: Passage) -> set[str]:
    if number.percent:
        return {"=percent"}
    if number.unit:
        return set(meanings(number.unit))
    if "$" in text.folded[max(number.start - 1, 0) : number.end + 1]:
        return {"=usd"}
    near = [word for word in text.after(number.end, 1) if word.start - number.end < 2]
    near = [word for word in near if word.text[0] != "و" or word.text.startswith(("وا", "وح"))]
    return {meaning for word in near for meaning in meanings(word.text)}


def _clues(
    number: Number, numbers: list[Number], text: Passage
) -> list[tuple[float, frozenset[str]]]:
    """The meanings around a number, each with a weight that falls with distance."""
    floor = max((other.end for other in numbers if other.end <= number.start), default=-2)
    ceiling = min((other.start for other in numbers if other.start >= number.end), default=10**9)
    unit = frozenset(_unit_of(number, text))
    clues = [(1.3, unit), *((0.6, measured) for units, measured in _MEASURES if units & unit)]
    before = [word for word in text.before(number.start, 7) if word.start > floor]
    weight = 1.2
    for word in before:
        is_earlier_unit = word.start == floor + 1 and meanings(word.text) & (_UNITS | _MONEY)
        if _says_something(word) and not is_earlier_unit:
            clues.append((weight, meanings(word.text)))
            weight *= 0.4 if word.text.startswith("و") else 0.75
    weight = 0.5
    for word in text.after(number.end, 4):
        gap = text.folded[number.end : word.start]
        if word.start >= ceiling or word.text.startswith("و") or re.search("[,،.]| and ", gap):
            break
        if _says_something(word) and meanings(word.text) != unit:
            clues.append((weight, meanings(word.text)))
            weight *= 0.7
    lead = text.folded[max(number.start - 24, 0) : number.start]
    clues += [(0.7, meant) for cue, meant in _CUES if cue.search(lead)]
    if _is_year(number) and not unit & (_UNITS | _MONEY):
        clues.append((0.8, topic("year")))
    return clues


def _fit(field: Field, number: Number, text: Passage) -> float:
    """Evidence from units, and from what the number counts or is the number of."""
    given, wanted = units.unit_of_number(number, text), units.unit_of_field(field)
    if given and wanted:
        if units.convert(1, given, wanted) is None:
            return -1.5
        return 0.9 * (given == wanted) + 0.5 - 0.4 * number.implied
    if number.implied and not field.topic & topic("duration time period"):
        return -3
    before = [word for word in text.before(number.start, 2) if word.text != "رقم"][:1]
    after = text.after(number.end, 1)
    said = text.folded[number.start : number.end]
    is_label = bool(before) and any(form[:2] == "ال" for form in forms(before[0].text.lstrip("ع")))
    is_label = is_label and said.isdigit() and not given
    names_one = field.role == "id" and not field.topic & topic("count quantity") - topic(
        "id number"
    )
    score = 0.0
    if names_one and "عدد" not in field.description:
        is_amount = given or number.unit or _unit_of(number, text) & _MONEY or number.percent
        score = (
            0.4 * is_label - 0.3 * (not said.isdigit() and not number.weak) - 1.2 * bool(is_amount)
        )
    own = terms(f"{' '.join(split_words(field.name))} {field.description}", 8)
    near = [w for w in (*before, *after) if not is_filler(w.text) and w.text.isalpha()]
    unmatched = [w for w in near if not meanings(w.text) & field.topic and w.text[0] != "و"]
    unmatched = [w for w in unmatched if not meanings(w.text) & (_UNITS | _MONEY)]
    nearness = max((best_match(term(word.text), own) for word in unmatched), default=0)
    return score + (0.6 * nearness if nearness > 0.45 else 0)


def _says_something(word: Word) -> bool:
    return not is_filler(word.text) or word.text == "a"


def _evidence(
    field: Field, number: Number, clues: list[tuple[float, frozenset[str]]], spread: Counter[str]
) -> float:
    named = topic(field.name) | {field.name.lower()}
    score = 0.0
    for weight, clue in clues:
        if shared := clue & (field.topic | named):
            rarest = min(spread[meaning] or 1 for meaning in shared)
            score += weight / rarest**1.5 * (1.3 if shared & named else 1)
    is_whole = number.value == int(number.value) or clues[0][1] & _SPANS
    if field.type == "integer" and not is_whole:
        score -= 0.6
    if not field.bound("minimum", number.value) <= number.value <= field.bound("maximum", 1e300):
        score -= 0.3
    if field.name.lower().endswith("year") and number.value < 100:
        score -= 0.8
    stated = topic(field.name) & _SPANS
    if stated and clues[0][1] & (_MONEY | _LENGTHS | {"=percent"}):
        score -= 1.5
    if field.topic & _SECONDS and clues[0][1] & _SECONDS:
        score += 0.45
    return score


def _as_asked(number: Number, field: Field, given: str) -> float | None:
    """Express a number in the argument's own unit, if it can be."""
    value, about = number.value, fold(f"{field.name} {field.description}")
    if number.percent and field.type == "number":
        is_fraction = field.bound("maximum", 2) <= 1 or _AS_FRACTION.search(about)
        if is_fraction or not (_AS_PERCENT.search(about) or field.bound("maximum", 0) > 1):
            value = round(value / 100, 10)
    wanted = units.unit_of_field(field)
    converted = units.convert(value, given, wanted) if given and wanted else value
    if converted is not None and given != wanted and abs(converted - round(converted)) < 1e-4:
        converted = round(converted)
    return None if converted is None else tidy(converted)
