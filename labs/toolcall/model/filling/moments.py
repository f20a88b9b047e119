"""Arguments that hold a date or a time."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from toolcall.model.filling.form import Form
from toolcall.model.filling.readers import hijri, units
from toolcall.model.filling.readers.clock import EARLY, Moment, find_delays, find_times
from toolcall.model.filling.readers.dates import find_dates, find_month, impossible_dates
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.reading import Passage, Several, split_words
from toolcall.model.language.text import fold

_LAYOUT = re.compile(r"(?:DD|MM|YYYY)([-/.])(?:DD|MM)\1(?:DD|YYYY)", re.IGNORECASE)


def fill_moments(form: Form) -> None:
    _fill_month(form)
    wants = form.strings("date", "time", "datetime")
    if not wants and not form.strings("place", "person"):
        return
    for span in impossible_dates(form.text, form.today) if wants else []:
        form.unread.append(form.text.take(*span))
    days, times = _days_and_times(form, form.text)
    if wants and not (days or times or form.unread):
        days, times = _days_and_times(form, Passage(form.text.raw))  # «ذكرني أن أتصل غدًا»
    form.share(form.strings("date"), [form.named(*day) for day in days])
    form.share(form.strings("time"), [form.named(*time) for time in times])
    stamps = []
    for index in range(max(len(days), len(times))):
        day = days[min(index, len(days) - 1)] if days else Moment(0, 0, str(form.today))
        time = times[min(index, len(times) - 1)] if times else day._replace(value="00:00")
        stamps.append(form.named(time.start, time.end, f"{day.value}T{time.value}:00"))
    for day in days if form.strings("datetime") else []:
        form.text.take(day.start, day.end)
    form.share(form.strings("datetime"), stamps)
    _end_from_length(form, wants)
    for field in wants:
        if field.role == "date" and field in form.values:
            _lay_out(form, field)


def _days_and_times(form: Form, text: Passage) -> tuple[list[Moment], list[Moment]]:
    clocks = form.strings("time", "datetime")
    days = find_dates(text, form.today)
    rest = Passage(text.raw)
    for word in text.words:
        if not text.is_free(*word[1:]) or any(day.start <= word.start < day.end for day in days):
            rest.take(word.start, word.end)
    early = bool(EARLY.search(" ".join(split_words(f"{form.tool.name} {form.tool.description}"))))
    times = find_times(rest, expected=any(field.required for field in clocks), early=early)
    has_length = any(units.dimension(units.unit_of_field(f)) == "time" for f in form.numeric())
    for start, end, delay in find_delays(rest) if clocks and not (times or has_length) else []:
        if form.now is None:
            form.unread.append(text.take(start, end))
            continue
        with suppress(OverflowError):
            then = form.now + delay
            times.append(Moment(start, end, f"{then:%H:%M}"))
            days = days or [Moment(start, end, str(then.date()))]
    return days, times


def _fill_month(form: Form) -> None:
    """«لشهر نوفمبر» for an argument that holds a month's number."""
    for field in form.numeric():
        if split_words(field.name)[-1:] == ["month"] and (
            found := find_month(form.text, form.today)
        ):
            form.values[field] = int(found.value)
            form.text.take(found.start, found.end)


def _end_from_length(form: Form, fields: list[Field]) -> None:
    """«من الخميس لمدة ثلاث ليال» and «الساعة 5 لمدة ساعتين» give the end too."""
    for field in fields:
        starts = [form.values.get(other) for other in fields if other.role == field.role]
        start = next((value for value in starts if isinstance(value, str)), None)
        if field in form.values or field.direction != "to" or not start:
            continue
        for number in units.find_measures(form.text, {"minute"}):
            minutes = units.convert(number.value, units.unit_of_number(number, form.text), "minute")
            if not minutes or (
                field.role != "datetime" and (minutes < 1440) != (field.role == "time")
            ):
                continue
            with suppress(OverflowError, ValueError):
                first = f"{form.today}T{start}" if field.role == "time" else start
                last = (datetime.fromisoformat(first) + timedelta(minutes=minutes)).isoformat()
                form.values[field] = {"date": last[:10], "time": last[11:16]}.get(field.role, last)


def _lay_out(form: Form, field: Field) -> None:
    """Write a date in the calendar and the order that the argument describes."""
    about = fold(f"{field.name} {field.description}")
    is_hijri = re.search("hijri|هجري", about) and not re.search("gregorian|ميلادي", about)
    layout = _LAYOUT.search(field.description)

    def written(value: object) -> str:
        iso = hijri.to_hijri(date.fromisoformat(str(value))) if is_hijri else str(value)
        parts = dict(zip(("YYYY", "MM", "DD"), iso.split("-"), strict=True))
        return re.sub("YYYY|MM|DD", lambda key: parts[key[0]], layout[0].upper()) if layout else iso

    value = form.values[field]
    try:
        is_list = isinstance(value, list | Several)
        form.values[field] = type(value)(map(written, value)) if is_list else written(value)
    except (OverflowError, ValueError):
        form.unread.append(str(form.values.pop(field)))
