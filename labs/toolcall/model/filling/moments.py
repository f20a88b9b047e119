"""Arguments that hold a date or a time."""

from contextlib import suppress
from datetime import date, timedelta

from toolcall.model.filling.form import Form
from toolcall.model.filling.readers.dates import Moment, find_dates, find_times
from toolcall.model.filling.readers.numbers import find_numbers
from toolcall.model.language.meanings import meanings
from toolcall.model.language.reading import Passage


def fill_moments(form: Form) -> None:
    wants = form.strings("date", "time", "datetime")
    if not wants and not form.strings("place", "person"):
        return
    days, times = find_dates(form.text, form.today), find_times(form.text)
    if wants and not (days or times):
        whole = Passage(form.text.raw)  # «ذكرني أن أتصل غدًا»
        days, times = find_dates(whole, form.today), find_times(whole)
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
    _end_of_stay(form, days)


def _end_of_stay(form: Form, days: list[Moment]) -> None:
    """«من الخميس لمدة ثلاث ليال» gives the last day too."""
    for field in form.strings("date") if len(days) == 1 else []:
        for number in find_numbers(form.text) if field.direction == "to" else []:
            unit = number.unit or "".join(w.text for w in form.text.after(number.end, 1))
            if meanings(unit) & {"=day", "=night"} and 0 < number.value < 1000:
                last = date.fromisoformat(days[0].value).toordinal() + int(number.value)
                with suppress(OverflowError):
                    form.values[field] = str(date.min + timedelta(last - 1))
