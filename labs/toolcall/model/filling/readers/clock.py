"""Finds times of day: «التاسعة إلا ثلث مساءً», «5:30 pm», «بعد ساعتين»."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from toolcall.model.filling.readers import units
from toolcall.model.filling.readers.numbers import ORDINALS, VALUES, Number, find_numbers
from toolcall.model.language.reading import Passage, Word, any_of, forms, pattern

_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?::\d\d)?(?![\d:])")
_DOTTED = re.compile(r"(?<![\d.])([01]?\d|2[0-3])[.h]([0-5]\d)(?![\d.]\d|\d)")
_AT = pattern(r"(?<!\w)(?:[وبلعف]?الساعة|للساعة|(?:على|في) ساعة|at) $")
_LEADS = pattern(r"(?<!\w)(?:في|عند|على|مع|من|إلى|حتى|لحد|لين|لغاية|تمام|حوالي|from|to|until|ل) ?$")
_MORNING = "صباحا?|[بع]?الصباح|[بع]?الصبح|صبحا?|فجرا|الفجر|الضحى|morning"
_NOON = "ظهرا|ال[ظض]هر|القايلة|noon"
_EVENING = (
    "مساءا?|مسا|[بع]?المساء?|عصرا|العصر|العصرية|المغرب|العشاء?|ف?العشية|عشية|afternoon|evening"
)
_NIGHT = "ليلا|[بف]?الليل|بليل|الليلة|(?:منتصف|نص) الليل|night|tonight"
_PERIODS = rf"(?P<am>{_MORNING}%s)|(?P<noon>{_NOON})|(?P<pm>{_EVENING}%s)|(?P<night>{_NIGHT})"
_PERIOD = pattern(
    r" ?(?:(?:في|بعد|من|د|ديال|متاع|ورا|(?P<before>قبل)|in the|at) |[بدف](?=ال))?"
    rf"(?:{_PERIODS % (r'|ص|am|a[.]m', r'|م|pm|p[.]m')})(?!\w)(?! الخير)"
)
_ANY_PERIOD = pattern(rf"(?<!\w)(?P<before>قبل )?(?:{_PERIODS % ('', '')})(?!\w)(?! الخير| النور)")
_PART = pattern(r" (و|إلا|غير|قل|ناقص) ?(?:ال)?(نصف?|ربع|ثلث|تلت|تلث|ثلت|تولوت)ا?(?!\w)")
_JOINT = pattern(r" (و|إلا|غير|قل) ?")
_MINUTE_WORD = pattern(r" (?:دق|دك)\w+")
_NAMED = any_of("(منتصف الليل|نص الليل|midnight)|منتصف النهار|noon")
_RANGE = pattern(r" ?(?:-|إلى|حتى|لحد|لين|لغاية|ل|to|و)? ?(?:ال|ل)?(?:ساعة )?")
_LATER = pattern(r"(?<!\w)(?:(?:من )?بعد|كمان|ورا|عقب|خلال|من هنا|in|after) (?:شي )?$")
_SPOKEN = {"وحده": 1, "حاديه": 11, "تمانه": 8, "تانيه": 2, "تالته": 3, "تامنه": 8}
EARLY = any_of(r"صحي?ني|فيقني|[أو]يقظني|قومني|[كق]عدني|\w*منبه\w*|\w*سحور|\w*فجر|alarm|wake")


class Moment(NamedTuple):
    start: int
    end: int
    value: str


class _Reading(NamedTuple):
    start: int
    end: int
    hour: int
    minutes: int
    is_exact: bool = False  # written as on a 24-hour clock


def find_times(text: Passage, *, expected: bool = False, early: bool = False) -> list[Moment]:
    """Times as HH:MM. If one is `expected`, «على سبعة» counts; if `early`, 5 is before dawn."""
    written = text.search(_CLOCK) + [
        found
        for found in text.search(_DOTTED)
        if _announced(text, found.start()) or _PERIOD.match(text.folded, found.end())
    ]
    readings = [_Reading(*found.span(), int(found[1]), int(found[2]), True) for found in written]
    numbers = find_numbers(text)
    spoken = [one for word in text.words if (one := _spoken(text, word, numbers))]
    for is_sure in (True, False):
        for one in spoken:
            is_free = all(one.end <= other.start or other.end <= one.start for other in readings)
            if is_free and text.is_free(one.start, one.end):
                marked = _announced(text, one.start) or _PERIOD.match(text.folded, one.end)
                if marked if is_sure else _is_likely(text, one, readings, expected):
                    readings.append(one)
    readings.sort()
    times = [_on_the_clock(text, one, readings, early) for one in readings]
    for found in text.search(_NAMED):
        if all(found.end() <= time.start or time.end <= found.start() for time in times):
            times.append(Moment(*found.span(), "00:00" if found[1] else "12:00"))
    return sorted(times)


def find_delays(text: Passage) -> Iterator[tuple[int, int, timedelta]]:
    """«بعد ساعة وربع»: spans of time that count from this moment."""
    for number in units.find_measures(text, {"second"}):
        unit = units.unit_of_number(number, text)
        lead = _LATER.search(text.folded, max(number.start - 14, 0), number.start)
        if lead and unit in ("second", "minute", "hour") and 0 < number.value < 10_000:
            seconds = units.convert(number.value, unit, "second") or 0
            yield lead.start(), units.measure_end(number, text), timedelta(seconds=seconds)


def _announced(text: Passage, start: int) -> re.Match[str] | None:
    return _AT.search(text.folded, max(start - 10, 0), start)


def _spoken(text: Passage, word: Word, numbers: list[Number]) -> _Reading | None:
    tables = (_SPOKEN, ORDINALS, VALUES)
    named = next((table[f] for f in forms(word.text) for table in tables if f in table), None)
    hour = int(word.text) if word.text.isdecimal() and len(word.text) < 3 else named
    end, minutes = word.end, 0
    if named and (teen := re.compile(r" عشره?(?!\w)").match(text.folded, end)):
        hour, end = named % 10 + 10, teen.end()
    around = text.folded[max(word.start - 2, 0) : end + 2]
    if hour not in range(24) or re.search(r"\d[:./]\d|[a-z]\d", around):
        return None
    if part := _PART.match(text.folded, end):
        minutes = round(VALUES.get(part[2], 1 / 3) * 60) * (1 if part[1] == "و" else -1)
        end = part.end()
    if joint := _JOINT.match(text.folded, end):
        rest = Passage(text.folded[joint.end() : joint.end() + 40])
        for extra in find_numbers(rest)[:1]:
            stop = joint.end() + extra.end
            unit = _MINUTE_WORD.match(text.folded, stop)
            is_round = extra.value in (5, 10, 20, 25) and not extra.weak
            is_last = _PERIOD.match(text.folded, stop) or not text.after(stop, 1)
            if extra.start == 0 and extra.value in range(60) and (unit or (is_round and is_last)):
                minutes += int(extra.value) * (1 if joint[1] == "و" else -1)
                end = unit.end() if unit else stop
    return _Reading(word.start, end, int(hour or 0), minutes, word.text[0] == "0")


def _is_likely(text: Passage, one: _Reading, sure: list[_Reading], expected: bool) -> bool:
    """A number with no «الساعة» or «مساءً»: one end of a range, or the only possible time."""
    following = "".join(word.text for word in text.after(one.end, 1))
    if units.unit_named(following) and not following.startswith(("يوم", "ال", "نهار", "ل")):
        return False
    is_led = _LEADS.search(text.folded, max(one.start - 8, 0), one.start)
    for other in sure:
        if other.end <= one.start:
            period = _PERIOD.match(text.folded, other.end)
            gap = text.folded[period.end() if period else other.end : one.start + 1]
            if re.fullmatch(r" ?(?:-|الي |حتي |لحد |لين |لغايه |to |ل ?).?", gap):
                return True
        elif is_led and _RANGE.fullmatch(text.folded, one.end, other.start):
            return True
    said = text.folded[one.start : one.end]
    is_definite = said.startswith(("ال", "لل"))
    is_alone = not text.before(one.start, 1) and not following
    ends = not following or following[0] in "ولب" or following in ("يوم", "غدا", "اليوم", "الي")
    is_plain = (is_led or said.startswith("لل")) and (ends or is_definite)
    return expected and not sure and bool(one.minutes or is_plain or is_alone)


def _on_the_clock(text: Passage, one: _Reading, every: list[_Reading], early: bool) -> Moment:
    start, end, hour = one.start, one.end, one.hour
    if period := _PERIOD.match(text.folded, end):
        hour, end = _in_period(hour, period), period.end()
    elif 0 < hour <= 12 and text.folded[start] != "0":
        hour = _unmarked_hour(text, one, every, early)
    if announced := _announced(text, start):
        start = announced.start()
    hour, minutes = divmod((hour * 60 + one.minutes) % 1440, 60)
    return Moment(start, end, f"{hour:02}:{minutes:02}")


def _in_period(hour: int, period: re.Match[str]) -> int:
    if hour > 12:
        return hour
    if period["night"]:
        return hour % 12 + 12 * (5 < hour < 12)
    if period["noon"]:
        return hour if hour > 9 or period["before"] else hour + 12
    return hour % 12 + 12 * bool(period["pm"])


def _unmarked_hour(text: Passage, one: _Reading, every: list[_Reading], early: bool) -> int:
    """The half of the day comes from a range's other end, another word, or waking hours."""
    for other in every:
        if other != one and (period := _PERIOD.match(text.folded, other.end)):
            known, halves = _in_period(other.hour, period), (one.hour % 12, one.hour % 12 + 12)
            sign = 1 if other.start > one.start else -1
            return min(halves, key=lambda hour: (sign * (known - hour) - 1) % 24)
    if period := _ANY_PERIOD.search(text.folded):
        return _in_period(one.hour, period)
    is_afternoon = one.hour < 7 and not (one.is_exact or early or EARLY.search(text.folded))
    return one.hour + 12 * is_afternoon
