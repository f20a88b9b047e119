"""Finds dates and times of day, written out or relative to today."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from toolcall.model.filling.readers.numbers import ORDINALS, VALUES, find_numbers
from toolcall.model.language.meanings import meanings
from toolcall.model.language.reading import Passage, any_of, forms, pattern
from toolcall.model.language.text import fold

_MONTH_NAMES = (
    "يناير|كانون الثاني|جانفي|january|jan, فبراير|شباط|فيفري|february|feb, مارس|آذار|march, "
    "أبريل|نيسان|أفريل|april|apr, مايو|أيار|ماي|may, يونيو|حزيران|جوان|june, "
    "يوليو|تموز|جويلية|يوليوز|july, أغسطس|آب|أوت|غشت|august|aug, سبتمبر|أيلول|شتنبر|september|sep, "
    "أكتوبر|تشرين الأول|october|oct, نوفمبر|تشرين الثاني|november|nov, "
    "ديسمبر|كانون الأول|دجنبر|december|dec"
)
_WEEKDAY_NAMES = (
    "الاثنين|الاتنين|monday, الثلاثاء|التلات|الثلاثا|tuesday, الأربعاء|الأربعا|wednesday, "
    "الخميس|thursday, الجمعة|friday, السبت|saturday, الأحد|sunday"
)


def _numbered(listed: str) -> dict[str, int]:
    groups = fold(listed).split(", ")
    return {name: index for index, group in enumerate(groups) for name in group.split("|")}


_MONTHS, _WEEKDAYS = _numbered(_MONTH_NAMES), _numbered(_WEEKDAY_NAMES)
_MONTH = pattern(rf"(?<!\w)({'|'.join(_MONTHS)})(?!\w)")
_WEEKDAY = any_of(
    rf"(?:ل?يوم |next |last )?({'|'.join(_WEEKDAYS)})(?: القادمة?| المقبلة?| الجاية?| الماضية?)?"
)
_NUMERIC = re.compile(r"(?<![\d/-])(\d{4}|\d\d?)[-/](\d\d?)[-/](\d{4}|\d\d?)(?![\d/-])")
_YEAR = pattern(r",? (?:عام |سنة )?(\d{4})(?!\d)")
_RELATIVE = [
    (any_of("بعد (?:غدا?|الغد|بكر[ةا]|باكر|باچر)|(?:the )?day after tomorrow"), 2),
    (any_of("(?:أول|قبل) (?:أمس|امبارح)"), -2),
    (any_of("ل?(?:غدا?|بكر[ةا]|باكر|باچر|غدوة)|الغد|للغد|tomorrow"), 1),
    (any_of("أمس|بالأمس|البارحة?|امبارح|مبارح|yesterday"), -1),
    (any_of("ل?اليوم|لليوم|الليلة|النهارد[ةا]|today|tonight"), 0),
    (any_of("الأسبوع (?:القادم|المقبل|الجاي)|next week"), 7),
]
_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?::\d\d)?(?![\d:])")
_AT = pattern(r"(?<!\w)(?:[وبلع]?الساعة|للساعة|at) $")
_PERIOD = pattern(
    r" ?(?:في |بعد |ب(?=ال))?(?:(صباحا?|الصباح|الصبح|فجرا|الفجر|ص|am|a\.m)|"
    r"(مساءا?|المساء?|ظهرا|الظهر|عصرا|العصر|ليلا|الليل|المغرب|pm|p\.m))(?!\w)"
)
_MINUTES = pattern(r" (و|إلا) ?(?:ال)?(نصف?|ربعا?|ثلثا?|تلت|\w+(?= دق))(?: دق\w+)?(?!\w)")
_NOON = any_of("(منتصف الليل|midnight)|noon")


class Moment(NamedTuple):
    start: int
    end: int
    value: str


def find_dates(text: Passage, today: date) -> list[Moment]:
    """ISO dates, in the order of the text."""
    moments: list[Moment] = []
    for start, end, day in [*_written(text, today), *_relative(text, today)]:
        beside = any(start <= other.end + 2 and other.start <= end + 2 for other in moments)
        overlaps = any(start < other.end and other.start < end for other in moments)
        is_label = (
            beside and _WEEKDAY.fullmatch(text.folded, start, end) and text.folded[start] != "و"
        )
        if not overlaps and not is_label and text.is_free(start, end):
            moments.append(Moment(start, end, day.isoformat()))
    return sorted(moments)


def stated_date(system: str) -> date | None:
    """The first full date of a system message."""
    written = sorted(_written(Passage(system), date.min))
    return next((day for _, _, day in written if day.year > date.min.year + 1), None)


def _written(text: Passage, today: date) -> Iterator[tuple[int, int, date]]:
    for found in _NUMERIC.finditer(text.folded):
        year, month, day = map(int, found.groups()[:: 1 if len(found[1]) == 4 else -1])
        with suppress(ValueError):
            if year > 999:
                yield *found.span(), date(year, *((month, day) if month <= 12 else (day, month)))
    months = list(_MONTH.finditer(text.folded))
    numbers = [n for n in find_numbers(text) if n.value in range(1, 32)] if months else []
    ends, starts = {n.end: n for n in numbers}, {n.start: n for n in numbers}
    for found in months:
        lead = re.search(
            r"(?:st|nd|rd|th)? (?:من |of )?(?:شهر )?$", text.folded[: found.start()][-16:]
        )
        number = ends.get(found.start() - len(lead[0])) if lead else None
        number = number or starts.get(found.end() + 1)
        if not number:
            continue
        start, end = min(number.start, found.start()), max(number.end, found.end())
        end += 2 * text.folded.startswith(("st", "nd", "rd", "th"), end)
        stated = _YEAR.match(text.folded, end)
        with suppress(ValueError):
            when = date(int(stated[1]) if stated else today.year, _MONTHS[found[1]] + 1, 1)
            when = when.replace(day=int(number.value))
            if not stated and (today - when).days > 60:
                when = when.replace(year=when.year + 1)
            yield start, stated.end() if stated else end, when
            # «من 3 إلى 7 مارس» names the month once.
            for link in (" الي ", " to ", "-"):
                if text.folded.endswith(link, 0, start) and (first := ends.get(start - len(link))):
                    yield first.start, first.end, when.replace(day=int(first.value))


def _relative(text: Passage, today: date) -> Iterator[tuple[int, int, date]]:
    for expression, days in _RELATIVE:
        for found in expression.finditer(text.folded):
            yield *found.span(), today + timedelta(days)
    for found in _WEEKDAY.finditer(text.folded):
        ahead = (_WEEKDAYS[found[1]] - today.weekday() - 1) % 7 + 1
        if re.search("last|الماضي", found[0]):
            ahead = ahead % 7 - 7
        yield *found.span(), today + timedelta(ahead)
    for number in find_numbers(text):
        for lead in text.before(number.start, 1):
            sign = {"بعد": 1, "in": 1, "قبل": -1, "منذ": -1}.get(lead.text)
            unit = [] if number.unit else text.after(number.end, 1)
            meant = meanings(unit[0].text if unit else number.unit)
            days = 1 if "=day" in meant else 7 if "=week" in meant else 30 * ("=month" in meant)
            if sign and days and abs(number.value) < 1000:
                end = unit[0].end if unit else number.end
                yield lead.start, end, today + timedelta(sign * days * number.value)


def find_times(text: Passage) -> list[Moment]:
    """Times as HH:MM, in the order of the text."""
    hours = [(*found.span(), int(found[1]), int(found[2])) for found in text.search(_CLOCK)]
    for word in text.words:
        bare = forms(word.text)[-1]
        named = 11 if bare == "حاديه" else ORDINALS.get(bare) or VALUES.get(bare)
        hour = int(word.text) if word.text.isdecimal() and len(word.text) < 3 else named
        end = word.end
        if named and (teen := re.compile(r" عشره?(?!\w)").match(text.folded, end)):
            hour, end = named % 10 + 10, teen.end()
        if hour not in range(24) or ":" in text.folded[max(word.start - 1, 0) : end + 1]:
            continue
        minutes = 0
        if extra := _MINUTES.match(text.folded, end):
            amount = (
                int(extra[2][:2]) if extra[2].isdecimal() else VALUES.get(extra[2].rstrip("ا"), 0)
            )
            minutes = round(amount * 60 if amount < 1 else amount) * (1 if extra[1] == "و" else -1)
            end = extra.end()
        announced = _AT.search(text.folded, max(word.start - 9, 0), word.start)
        if (announced or _PERIOD.match(text.folded, end)) and text.is_free(word.start, end):
            hours.append((word.start, end, int(hour or 0), minutes))
    hours += [(*found.span(), 0 if found[1] else 12, 0) for found in text.search(_NOON)]
    return sorted(_on_the_clock(text, *found) for found in hours)


def _on_the_clock(text: Passage, start: int, end: int, hour: int, minutes: int) -> Moment:
    if period := _PERIOD.match(text.folded, end):
        is_midnight = hour == 12 and "ليل" in period[0]
        hour, end = hour % 12 + (12 if period[2] and not is_midnight else 0), period.end()
    if announced := _AT.search(text.folded, max(start - 9, 0), start):
        start = announced.start()
    hour, minutes = divmod((hour * 60 + minutes) % 1440, 60)
    return Moment(start, end, f"{hour:02}:{minutes:02}")
