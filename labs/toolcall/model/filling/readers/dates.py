"""Finds dates, written out or relative to today."""

import re
from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from toolcall.model.filling.readers import hijri, units
from toolcall.model.filling.readers.clock import Moment, find_times
from toolcall.model.filling.readers.numbers import Number, find_numbers
from toolcall.model.language.reading import Passage, Span, any_of, pattern
from toolcall.model.language.text import fold

Dated = tuple[int, int, date | None]  # None for a day that the calendar lacks

_MONTH_NAMES = (
    "يناير|كانون الثاني|جانفي|january|jan, فبراير|شباط|فيفري|february|feb, مارس|آذار|march, "
    "أبريل|نيسان|أفريل|april|apr, مايو|أيار|ماي|may, يونيو|حزيران|جوان|june, "
    "يوليو|تموز|جويلية|يوليوز|july, أغسطس|آب|أوت|غشت|august|aug, سبتمبر|أيلول|شتنبر|september|sep, "
    "أكتوبر|تشرين الأول|october|oct, نوفمبر|تشرين الثاني|november|nov, "
    "ديسمبر|كانون الأول|دجنبر|december|dec"
)
_WEEKDAY_NAMES = (
    "الاثنين|الاتنين|التنين|الثنين|لتنين|monday, "
    "الثلاثاء|التلات|الثلاثا|التلاتا|الثلاث|الثلوث|tuesday, "
    "الأربعاء|الأربعا|الأربع|لاربعا|لاربع|الربوع|wednesday, "
    "الخميس|لخميس|thursday, الجمعة|friday, السبت|saturday, الأحد|الحد|sunday"
)


def _numbered(listed: str) -> dict[str, int]:
    groups = fold(listed).split(", ")
    return {name: index for index, group in enumerate(groups) for name in group.split("|")}


_MONTHS, _WEEKDAYS = _numbered(_MONTH_NAMES), _numbered(_WEEKDAY_NAMES)
_MONTHS |= {name: index + 12 for name, index in _numbered(hijri.MONTH_NAMES).items()}
_MONTH = pattern(rf"(?<!\w)[بلف]?({'|'.join(sorted(_MONTHS, key=len, reverse=True))})(?!\w)")
_NEXT = "(?:ال)?(?:قادم|مقبل|جاي|ياي|ماجي)ة?|(?:اللي|الي) (?:جاي|بعده)ة?"
_LAST = "(?:ال)?(?:ماضي|فائت|سابق)ة?|(?:اللي|الي) (?:فات|راح|طاف)ت?"
_WEEK = "(?:ال|لل)(?:أسبوع|سيمانة)"
_WEEKDAY = any_of(
    rf"(?P<lead>[لب]?(?:يوم|نهار) |next |last )?(?:[بعه]?|ل(?=ل))"
    rf"(?P<day>{'|'.join(_WEEKDAYS)}|{'|'.join(day[1:] for day in _WEEKDAYS if day[:2] == 'ال')})"
    rf"(?P<after> بعد (?:{_NEXT}))?(?P<week> (?:من )?{_WEEK})?(?: (?:{_NEXT})| (?P<last>{_LAST}))?"
)
# Without «يوم» these are a limit or a number, unless nothing that they could count follows.
_ALSO_NOUNS = pattern(r"\w*(?:لحد|لثلاث|لتلات|لأربع) (?:ال|\w+ات\b)")
_OPENING = pattern(
    r"(?<!\w)(?:(غرة|بداية|مطلع|فاتح)|(منتصف|نص)|آخر|نهاية) (?:يوم (?:من|في) )?(?:شهر )?$"
)
_THIS_MONTH = any_of(rf"(?:(أول|بداية|مطلع|راس)|(منتصف|نص)|آخر|نهاية) الشهر(?: ({_NEXT}))?")
_MONTH_NUMBER = pattern(r"(?<![\d/])(\d\d?) (?:من )?شهر (\d\d?)(?!\d)")
_SHORT = pattern(r"(?:يوم|تاريخ|في|من|إلى|حتى) (\d\d?)/(\d\d?)(?![\d/])")
_DAY_NUMBER = pattern(
    rf"(?<!\w)ل?يوم (\d\d?)(?![\d/:.-])(?: (?:من |في |ب)?الشهر(?: ({_NEXT}))?|\W*$)"
)
_SIGNS = dict.fromkeys(("بعد", "in", "ورا", "عقب", "كمان"), 1) | {"قبل": -1, "منذ": -1}
_ERA = pattern(r" ?(?:هـ|هجري\w*|م)(?!\w)")
_NUMERIC = re.compile(r"(?<![\d/-])(\d{4}|\d\d?)[-/](\d\d?)[-/](\d{4}|\d\d?)(?![\d/-])")
_YEAR = pattern(r",? (?:(?:من )?(?:ل?عام|ل?سنة) )?(\d{4})(?!\d)")
_TOMORROW = "غدا?|الغد|بكر[ةا]|باكر|با[چج]ر|غدو[ةا]"
_YESTERDAY = "أمس|البارحة?|ا?مبارح|لبارح"
_RELATIVE = [
    (any_of(f"ل?بعد بعد (?:{_TOMORROW})"), 3),
    (any_of(f"ل?(?:بعد|عقب|ورا|عكب) (?:{_TOMORROW})|(?:the )?day after tomorrow"), 2),
    (any_of(f"(?:أول|قبل) (?:{_YESTERDAY})"), -2),
    (any_of(f"ل?(?:{_TOMORROW})|للغد|tomorrow"), 1),
    (any_of(f"ب?(?:{_YESTERDAY})|ب?الأمس|yesterday"), -1),
    (any_of("ل?اليوم|لليوم|ليوما|الليلة|هالليلة|[ال]لنهارد[ةا]|today|tonight"), 0),
]
_WEEKS = [
    (any_of(f"{_WEEK} (?:{_NEXT})|next week"), 7),
    (any_of(f"{_WEEK} (?:{_LAST})|last week"), -7),
]


def find_dates(text: Passage, today: date) -> list[Moment]:
    """ISO dates, in the order of the text."""
    moments: list[Moment] = []
    for start, end, day in [*_written(text, today), *_relative(text, today)]:
        beside = any(start <= other.end + 2 and other.start <= end + 2 for other in moments)
        overlaps = any(start < other.end and other.start < end for other in moments)
        is_name = _WEEKDAY.fullmatch(text.folded, start, end) or text.folded[start:end] == "اليوم"
        is_label = beside and is_name and text.folded[start] not in "ول"
        if day and not overlaps and not is_label and text.is_free(start, end):
            moments.append(Moment(start, end, day.isoformat()))
    return sorted(moments)


def impossible_dates(text: Passage, today: date) -> list[Span]:
    """Where «31 فبراير» and the like stand."""
    return [(a, b) for a, b, day in _written(text, today) if not day and text.is_free(a, b)]


def stated_date(system: str) -> date | None:
    """The first full date of a system message: a datetime, if a time of day stands beside it."""
    text = Passage(system)
    written = sorted(found for found in _written(text, date.min) if found[2])
    for start, end, day in written:
        if day and day.year > date.min.year + 1:
            near = Passage(
                re.sub(r"(?<=\d)t(?=\d)", " ", text.folded[max(start - 30, 0) : end + 40])
            )
            times = find_times(near, early=True)
            return datetime.combine(day, time.fromisoformat(times[0].value)) if times else day
    return None


def find_month(text: Passage, today: date) -> Moment | None:
    """A month named by itself, as its number."""
    for found in text.search(_MONTH):
        return Moment(*found.span(), str(_MONTHS[found[1]] % 12 + 1))
    for words, step in (
        (f"الشهر (?:{_NEXT})", 1),
        (f"الشهر (?:{_LAST})", -1),
        ("(?:هذا ال|هال)شهر", 0),
    ):
        for found in text.search(any_of(words)):
            return Moment(*found.span(), str(_months_later(today, step).month))
    return None


def _day(year: int | None, month: int, day: int, today: date) -> date | None:
    """Months 13 to 24 are Hijri. With no year, a day that is long past is next year's."""
    with suppress(ValueError, OverflowError):
        if month > 12:
            return hijri.from_hijri(year, month - 12, day, today)
        when = date(year or today.year, month, day)
        if year or -300 < (today - when).days <= 60:
            return when
        return when.replace(year=when.year + (1 if when < today else -1))
    return None


def _months_later(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _written(text: Passage, today: date) -> Iterator[Dated]:
    for found in _NUMERIC.finditer(text.folded):
        year, month, day = map(int, found.groups()[:: 1 if len(found[1]) == 4 else -1])
        month, day = (month, day) if month <= 12 else (day, month)
        if year > 999:
            era = _ERA.match(text.folded, found.end())
            when = _day(year, month + 12 * (year in hijri.YEARS), day, today)
            yield found.start(), (era or found).end(), when if 0 < month <= 12 else None
    for found in [*_MONTH_NUMBER.finditer(text.folded), *_SHORT.finditer(text.folded)]:
        if int(found[2]) <= 12:
            yield found.start(1), found.end(), _day(None, int(found[2]), int(found[1]), today)
    months = list(_MONTH.finditer(text.folded))
    numbers = find_numbers(Passage(text.folded)) if months else []
    for found in months:
        yield from _in_month(text, found, [n for n in numbers if n.value in range(1, 32)], today)


def _in_month(
    text: Passage, found: re.Match[str], days: list[Number], today: date
) -> Iterator[Dated]:
    ends, starts = {n.end: n for n in days}, {n.start: n for n in days}
    month, before = _MONTHS[found[1]] + 1, text.folded[max(found.start() - 24, 0) : found.start()]
    lead = re.search(r"(?:st|nd|rd|th)? (?:يوم )?(?:من |of |في )?(?:شهر )?$", before)
    number = ends.get(found.start() - len(lead[0])) if lead else None
    if not number and (part := _OPENING.search(before)):
        day = 1 if part[1] else 15 if part[2] else 31
        number = Number(day, found.start() - len(part[0]), found.start(), implied=True)
    number = number or (starts.get(found.end() + 1) if found[1].isascii() else None)
    if not number:
        return
    start, end = min(number.start, found.start()), max(number.end, found.end())
    end += 2 * text.folded.startswith(("st", "nd", "rd", "th"), end)
    stated = _YEAR.match(text.folded, end)
    year, end = (int(stated[1]), stated.end()) if stated else (None, end)
    era = _ERA.match(text.folded, end)
    tries = range(int(number.value), 0, -1)[: 4 if number.implied else 1]
    when = next(filter(None, (_day(year, month, day, today) for day in tries)), None)
    yield start, era.end() if era else end, when
    # «من 3 إلى 7 مارس» names the month once.
    for link in (" الي ", " to ", "-", " ل ", " حتي ", " لغايه ", " ل"):
        first = ends.get(start - len(link)) if text.folded.endswith(link, 0, start) else None
        if when and first and first.value < number.value:
            yield first.start, first.end, when - timedelta(number.value - first.value)


def _relative(text: Passage, today: date) -> Iterator[Dated]:
    for expression, days in _RELATIVE:
        for found in expression.finditer(text.folded):
            yield *found.span(), today + timedelta(days)
    yield from _weekdays(text, today)
    for expression, days in _WEEKS:
        for found in expression.finditer(text.folded):
            yield *found.span(), today + timedelta(days)
    for found in _THIS_MONTH.finditer(text.folded):
        month = _months_later(today, bool(found[3] or (found[1] and today.day > 1)))
        day = 1 if found[1] else 15 if found[2] else monthrange(month.year, month.month)[1]
        yield *found.span(), month.replace(day=day)
    for found in _DAY_NUMBER.finditer(text.folded):
        month = _months_later(today, bool(found[2] or int(found[1]) < today.day))
        yield *found.span(), _day(month.year, month.month, int(found[1]), today)
    for names, (month_number, day) in hijri.FEASTS.items():
        for found in any_of(f"[لب]?(?:{names})").finditer(text.folded):
            yield *found.span(), _day(None, month_number + 12, day, today)
    for number in units.find_measures(text, {"day"}):
        lead = text.before(number.start, 1)
        sign, unit = _SIGNS.get(lead[0].text) if lead else 0, units.unit_of_number(number, text)
        length = units.convert(number.value, unit, "day") if sign else None
        if sign and length and 1 <= length < 40_000 and length % 0.5 == 0:
            months = units.convert(number.value, unit, "month") if unit in ("month", "year") else 0
            with suppress(ValueError, OverflowError):
                when = today + timedelta(sign * int(length))
                if months and months == int(months):
                    when = _months_later(today, sign * int(months))
                yield lead[0].start, units.measure_end(number, text), when


def _weekdays(text: Passage, today: date) -> Iterator[Dated]:
    since = today
    for found in _WEEKDAY.finditer(text.folded):
        is_timed = re.search("جاي|قادم|ساعه|صبح|عصر", text.folded[found.start() :][:16])
        if not (found["lead"] or is_timed) and _ALSO_NOUNS.match(text.folded, found.start()):
            continue
        weekday = _WEEKDAYS.get(found["day"], _WEEKDAYS.get("ا" + found["day"], 0))
        ahead = (weekday - since.weekday() - 1) % 7 + 1
        if found["last"] or found["lead"] == "last ":
            ahead = ahead % 7 - 7
        elif found["after"] or (found["week"] and (today.weekday() + 1) % 7 + ahead < 7):
            ahead += 7
        when = since + timedelta(ahead)
        yield *found.span(), when
        # «من الخميس إلى الأحد» ends after it begins.
        is_range = re.match(r" (?:الي |حتي |لحد |لغايه |to |ل)", text.folded[found.end() :])
        since = when if is_range and ahead > 0 else today
