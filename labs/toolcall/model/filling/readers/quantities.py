"""Gives each number to the argument that its unit and its neighbours point at."""

import re
from collections import Counter
from typing import Any

from toolcall.model.filling.readers.numbers import Number, find_numbers, tidy
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import CURRENCIES, UNITS, is_filler, meanings, topic
from toolcall.model.language.reading import Passage, Word, pattern
from toolcall.model.language.text import fold

MAX_NUMBERS = 60
_SECONDS = {"=second": 1, "=minute": 60, "=hour": 3600, "=day": 86400, "=week": 604800}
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
_AS_FRACTION = pattern(r"عشري|decimal|fraction|0 (?:و|إلى|and|to) ?1(?!\d)|0\.\d")
_AS_PERCENT = pattern("مئوي|بالمئة|بالمائة|percent|%")
_BETWEEN_ITEMS = pattern(r"\s*(?:[a-z°ء-ي]{1,8}\s*)??(?:[,،]\s*(?:و|and)?|و|and)\s*")


def fill_numbers(fields: list[Field], text: Passage) -> dict[Field, Any]:
    """Values for numeric arguments and for lists of numbers."""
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
            filled[field] = [_as_asked(number, field.item, set()) for number in run]
    numbers = find_numbers(text)[:MAX_NUMBERS] if scalars else []
    for field, number in _pair_up(scalars, numbers, text):
        filled[field] = _as_asked(number, field, _unit_of(number, text))
        text.take(number.start, number.end)
        for word in text.after(number.end, 1):
            if meanings(word.text) & (field.topic | _SPANS) and not number.unit:
                text.take(word.start, word.end)
    return filled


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
        (_evidence(field, number, clues[number], spread), field, number)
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
    if field.topic & _SECONDS.keys() and clues[0][1] & _SECONDS.keys():
        score += 0.45
    return score


def _as_asked(number: Number, field: Field, unit: set[str]) -> float:
    """Express a number in the argument's own unit."""
    value, about = number.value, fold(f"{field.name} {field.description}")
    if number.percent and field.type == "number":
        is_fraction = field.bound("maximum", 2) <= 1 or _AS_FRACTION.search(about)
        if is_fraction or not (_AS_PERCENT.search(about) or field.bound("maximum", 0) > 1):
            value = round(value / 100, 10)
    given = list(unit & _SECONDS.keys())
    wanted = list(topic(field.name) & _SPANS or field.topic & _SPANS)
    if len(given) == len(wanted) == 1 and wanted[0] in _SECONDS:
        converted = value * _SECONDS[given[0]] / _SECONDS[wanted[0]]
        value = converted if converted >= 1 or field.type == "number" else value
    elif "=year" in unit and wanted == ["=month"]:
        value *= 12
    elif "=month" in unit and wanted == ["=day"]:
        value *= 30
    elif "=centimeter" in unit and field.topic & _LENGTHS == {"=meter"} and field.type == "number":
        value /= 100
    return tidy(value)
