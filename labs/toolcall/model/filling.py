"""Fills a tool's arguments from a request. The surest readers go first and take their words."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import pairwise
from typing import Any

from toolcall.model import literals, options, phrases
from toolcall.model.dates import Moment, find_dates, find_times
from toolcall.model.expressions import find_expression
from toolcall.model.gazetteer import PLACES
from toolcall.model.meanings import meanings, topic
from toolcall.model.names import Name, find_people, find_places
from toolcall.model.numbers import find_numbers
from toolcall.model.quantities import fill_numbers
from toolcall.model.reading import EDGES, Several, Text, any_of, one_or_several, plain
from toolcall.model.schemas import Field, Offer
from toolcall.model.sql import find_sql

MAX_ITEMS = 20
_CONDITION = any_of("إذا|لو كانت?|if")


@dataclass
class Filled:
    values: dict[Field, Any]
    guessed: set[Field]  # filled with whatever words were left, so any better source wins


def leaves(fields: Sequence[Field]) -> Iterator[Field]:
    """The fields that hold values, with nested objects opened."""
    for field in fields:
        yield from leaves(field.fields) if field.fields else [field]


def assemble(
    fields: Sequence[Field], values: dict[Field, Any]
) -> tuple[dict[str, Any], list[Field]]:
    """The arguments, and the required fields that have no value."""
    arguments: dict[str, Any] = {}
    missing: list[Field] = []
    for field in fields:
        if field in values:
            arguments[field.name] = values[field]
        elif field.fields:
            inner, lacking = assemble(field.fields, values)
            if field.required and not inner and field.schema.get("nullable"):
                arguments[field.name] = None
            elif field.required or (inner and not lacking):
                arguments[field.name] = inner
                missing += lacking
        elif field.required and ("default" in field.schema or field.schema.get("nullable")):
            arguments[field.name] = field.schema.get("default")
        elif field.required and len(field.options) == 1:
            arguments[field.name] = field.options[0]
        elif field.required:
            missing.append(field)
    return arguments, missing


def fill(offer: Offer, request: str, today: date, only: Sequence[Field] | None = None) -> Filled:
    filler = _Filler(offer, list(leaves(offer.fields if only is None else only)), request, today)
    return filler.run()


class _Filler:
    def __init__(self, offer: Offer, fields: list[Field], request: str, today: date) -> None:
        self.offer, self.fields, self.today = offer, fields, today
        self.text = Text(request)
        self.subject = offer.purpose.union(*(topic(field.name) for field in fields))
        self.values: dict[Field, Any] = {}
        self.guessed: set[Field] = set()

    def run(self) -> Filled:
        self.spelled_out()
        self.code()
        self.repository()
        self.addresses()
        # A message keeps the dates inside it, while a title ends where a date begins.
        steps = [self.marked_text, self.moments]
        for step in steps if self.strings("body") else reversed(steps):
            step()
        self.identifiers()
        self.records()
        self.choices()
        numeric = [field for field in self.unfilled() if (field.item or field).is_numeric]
        self.values |= fill_numbers(numeric, self.text)
        self.switches()
        self.names()
        self.free_text()
        return Filled(self.values, self.guessed)

    def unfilled(self) -> list[Field]:
        return [field for field in self.fields if field not in self.values]

    def strings(self, *roles: str) -> list[Field]:
        """The unfilled arguments of these roles that take any text, or a list of it."""
        return [
            field
            for field in self.unfilled()
            if (field.item or field).type == "string"
            and not (field.item or field).options
            and field.role in roles
        ]

    def share(self, fields: list[Field], found: Sequence[tuple[Name, Any]]) -> None:
        """Deal values out by direction, then in order. A lone argument gets them all."""
        left = list(found)
        for field in fields if len(fields) > 1 or len(left) > 1 else []:
            wanted = field.direction
            matches = [entry for entry in left if wanted and entry[0].direction == wanted]
            if matches and not (field.item or len(fields) == 1 < len(matches)):
                self.give(field, matches[:1])
                left.remove(matches[0])
        waiting = [field for field in fields if field not in self.values]
        waiting.sort(key=lambda field: (not field.required, field.direction == "to"))
        for field in waiting:
            opposite = {"from": "to", "to": "from"}.get(field.direction)
            fitting = [
                entry for entry in left if len(fields) == 1 or entry[0].direction != opposite
            ]
            given = fitting if field.item or len(fields) == 1 else fitting[:1]
            given = given if field.item else self.one_list(given)
            if given:
                self.give(field, given)
                left = [entry for entry in left if entry not in given]
        # «إلى يورو وريال»: what is left over and joined by «و» is one more target.
        more = [value for name, value in left if self.text.plain[name.start] == "و"]
        for field in fields if more and len(fields) > 1 else []:
            if field.direction == "to" and isinstance(self.values.get(field), str):
                self.values[field] = Several([self.values[field], *more[:MAX_ITEMS]])
                break

    def one_list(self, found: list[tuple[Name, Any]]) -> list[tuple[Name, Any]]:
        """Values earn a call each only when listed. Of scattered ones, the likeliest stays."""
        for (first, _), (second, _) in pairwise(found[:2]):
            gap = self.text.plain[first.end : second.start + 1]
            if not re.search(r"[,،]|(?<!\w)(?:و|and |او |or )", gap) or len(gap) > 16:
                known = [entry for entry in found if plain(entry[0].value) in PLACES]
                return (known or found)[-1:] if not second.direction else (known or found)[:1]
        return found

    def give(self, field: Field, given: Sequence[tuple[Name, Any]]) -> None:
        values = list({str(value): value for _, value in given}.values())[:MAX_ITEMS]
        self.values[field] = values if field.item else one_or_several(values)
        for name, _ in given:
            self.text.take(name.start, name.end)

    def spelled_out(self) -> None:
        """Arguments given by name: a JSON object, or `days=3`."""
        raw = self.text.raw
        with suppress(ValueError, RecursionError):
            given = json.loads(raw[raw.index("{") : raw.rindex("}") + 1])
            self.values |= {f: given[f.name] for f in self.fields if f.name in given}
            for field in self.unfilled():
                if field.type == "object":
                    self.values[field] = given
            self.text.take(self.text.plain.index("{"), self.text.plain.rindex("}"))
        for field in self.strings(*{field.role for field in self.fields} - {"sql", "expression"}):
            named = re.compile(rf"(?<!\w){re.escape(plain(field.name))} ?= ?(\"[^\"]*\"|[^\s,،]+)")
            for found in self.text.search(named)[: not field.item]:
                self.text.take(*found.span())
                self.values[field] = self.text.quote(*found.span(1)).strip('"')

    def code(self) -> None:
        for field in self.strings("sql", "expression", "query"):
            about = f"{self.offer.name} {self.offer.description} {field.description}"
            is_sql = field.role == "query" and "sql" in about.lower()
            if field.role == "sql" or is_sql:
                value = find_sql(self.text, about)
            else:
                value = find_expression(self.text, about) if field.role == "expression" else None
            if value:
                self.values[field] = value

    def addresses(self) -> None:
        for role in literals.SHAPES:
            found = [self.named(*span) for span in literals.find_shape(self.text, role)]
            if role == "url":
                found = [(name, url if "://" in url else f"https://{url}") for name, url in found]
            if role == "phone":
                found = [(name, plain(number)) for name, number in found]
            fields = self.strings(role) or self.strings(*{
                "email": ["person"], "phone": ["person"], "url": ["source"], "path": ["source"]
            }[role])  # fmt: skip
            if role in ("email", "phone") and not fields:
                fields = [field for field in self.strings("") if field.direction == "to"]
            self.share(fields, found)

    def named(self, start: int, end: int, value: str | None = None) -> tuple[Name, str]:
        lead = [word.text for word in self.text.before(start, 1)]
        direction = "to" if lead in (["الي"], ["to"], ["حتي"]) else ""
        value = value or self.text.quote(start, end)
        return Name(start, end, value, direction), value

    def repository(self) -> None:
        """`owner/name`, when the two halves are separate arguments."""
        owners = [field for field in self.unfilled() if field.name in ("owner", "org")]
        names = [field for field in self.unfilled() if field.name in ("repo", "repository")]
        for found in self.text.search(literals.REPOSITORY)[:1] if owners and names else []:
            self.values[owners[0]], self.values[names[0]] = self.text.take(*found.span()).split("/")

    def marked_text(self) -> None:
        for field in self.strings("title")[:1]:
            if title := phrases.explicit_title(self.text):
                self.values[field] = title
        bodies = sorted(self.strings("body"), key=lambda field: not field.required)
        titles = [field for field in self.strings("title") if field.required]
        if titles and bodies and len(quoted := literals.quotations(self.text)) > 1:
            self.values[titles[0]] = self.text.take(*quoted[0])
        for field in bodies[:1]:
            if not field.required and (titles or self.strings("query", "")):
                continue
            if body := phrases.explicit_body(self.text):
                self.values[field] = phrases.split_items(body) if field.item else body

    def moments(self) -> None:
        wants = self.strings("date", "time", "datetime")
        if not wants and not self.strings("place", "person"):
            return
        days, times = find_dates(self.text, self.today), find_times(self.text)
        if wants and not (days or times):
            whole = Text(self.text.raw)  # «ذكرني أن أتصل غدًا»
            days, times = find_dates(whole, self.today), find_times(whole)
        self.share(self.strings("date"), [self.named(*day) for day in days])
        self.share(self.strings("time"), [self.named(*time) for time in times])
        stamps = []
        for index in range(max(len(days), len(times))):
            day = days[min(index, len(days) - 1)] if days else Moment(0, 0, str(self.today))
            time = times[min(index, len(times) - 1)] if times else day._replace(value="00:00")
            stamps.append(self.named(time.start, time.end, f"{day.value}T{time.value}:00"))
        for day in days if self.strings("datetime") else []:
            self.text.take(day.start, day.end)
        self.share(self.strings("datetime"), stamps)
        self.end_of_stay(days)

    def end_of_stay(self, days: list[Moment]) -> None:
        """«من الخميس لمدة ثلاث ليال» gives the last day too."""
        for field in self.strings("date") if len(days) == 1 else []:
            for number in find_numbers(self.text) if field.direction == "to" else []:
                unit = number.unit or "".join(w.text for w in self.text.after(number.end, 1))
                if meanings(unit) & {"=day", "=night"} and 0 < number.value < 1000:
                    last = date.fromisoformat(days[0].value).toordinal() + int(number.value)
                    with suppress(OverflowError):
                        self.values[field] = str(date.min + timedelta(last - 1))

    def identifiers(self) -> None:
        fields = self.strings("id", "phone")
        has_numbers = any(field.is_numeric for field in self.unfilled())
        found = []
        for code in self.text.search(literals.CODE) if fields else []:
            lead = topic(" ".join(word.text for word in self.text.before(code.start(), 1)))
            is_led = any(lead & (field.topic | {"=id"}) for field in fields)
            is_plain_number = code[0].isdigit() and (has_numbers or len(code[0]) < 3)
            if is_led or not is_plain_number:
                written = self.text.quote(*code.span())
                found.append(self.named(*code.span(), written if written.isascii() else code[0]))
        capitals = re.finditer(r"(?<![A-Za-z])[A-Z]{2,6}(?![A-Za-z])", self.text.raw)
        if fields and not found and len(self.text.raw) >= len(self.text.plain):
            starts = [(self.text.plain.find(code[0].lower()), code[0]) for code in capitals]
            found = [self.named(start, start + len(code), code) for start, code in starts]
        self.share([f for f in fields if f.required] or fields[: len(found)], found)

    def records(self) -> None:
        """A list of objects: each item of «2 شاورما و3 عصير» is filled by itself."""
        for field in self.unfilled():
            if not (field.item and field.item.fields):
                continue
            inner, records = field.item.fields, []
            for item in phrases.split_items(self.text.raw)[:MAX_ITEMS]:
                values = fill(self.offer, item, self.today, inner).values
                single = {k: v[0] if isinstance(v, Several) else v for k, v in values.items()}
                record, missing = assemble(inner, single)
                if record and not missing:
                    records.append(record)
            if records:
                self.values[field] = records

    def choices(self) -> None:
        groups: dict[str, list[Field]] = {}
        for field in self.unfilled():
            if (listed := (field.item or field).options) and not (field.item or field).is_numeric:
                groups.setdefault(repr(listed), []).append(field)
        for fields in groups.values():
            found = options.find_options(fields[0].item or fields[0], self.text)
            found = [entry for entry in found if not options.is_negated(self.text, entry[0].start)]
            self.share(fields, self.listed_together(fields, found))
        for role in ("currency", "language", "unit"):
            fields = self.strings(role)
            if role == "currency":
                is_money = self.offer.purpose & topic("currency عملة عملات صرف exchange")
                fields += [f for f in self.strings("") if is_money and f.direction]
            if fields and (role != "unit" or fields[0].required):
                stand_in = Field(role, "string", fields[0].description, True, {}, [])
                found = options.find_codes(stand_in, self.text)
                found = [
                    entry for entry in found if "=degree" not in topic(entry[0].value)
                ] or found
                self.share(fields, self.listed_together(fields, found))

    def listed_together(
        self, fields: list[Field], found: list[tuple[Name, Any]]
    ) -> list[tuple[Name, Any]]:
        """Values joined by «و» each get a call. Otherwise the one that is aimed at wins."""
        if len(fields) > 1 or fields[0].item or len(found) < 2:
            return found
        gap = self.text.plain[found[0][0].end : found[1][0].start + 1]
        if re.match(r"\s*(?:[,،و]|and )", gap):
            return found
        aimed = [entry for entry in found if entry[0].direction == "to"]
        specific = [entry for entry in found if not topic(entry[0].value) & topic(self.offer.name)]
        return (aimed or specific or found)[:1]

    def switches(self) -> None:
        for field in self.unfilled():
            if field.type == "boolean":
                others = self.offer.purpose.union(*(f.topic for f in self.fields if f is not field))
                value = options.find_boolean(field, self.text, others)
                if value is not None:
                    self.values[field] = value

    def names(self) -> None:
        paired = [field for field in self.strings("") if field.direction]
        places = self.strings("place") + (paired if len(paired) > 1 else [])
        if places:
            guess = any(field.required for field in places)
            found = find_places(self.text, self.subject, guess=guess)
            self.share(places, [(name, name.value) for name in found])
        people = self.strings("person") + [f for f in self.strings("") if f.name == "to"]
        people += [field for field in self.strings("") if field.name == "name"]
        for field in people:
            found = find_people(self.text, self.subject, field.topic)
            if field.role == "person" or field.name == "to" or not self.strings("title"):
                self.share([field], [(name, name.value) for name in found])

    def free_text(self) -> None:
        for field in self.strings("query"):
            if "sql" not in self.offer.description.lower():
                is_wanted = field.required or not any(f.required for f in self.fields)
                self.try_with(field, phrases.search_words if is_wanted else lambda *_: None)
        for field in self.strings("", "person", "source", "unit", "language", "title", "secret"):
            self.try_with(field, partial(phrases.after_own_noun, field))
            self.guessed.add(field)
        needed = [field for field in self.strings("body", "", "title") if field.required]
        if _CONDITION.match(self.text.plain):
            needed = []  # what is left is the condition, not a message
        for field in sorted(needed, key=lambda field: field.role == "title"):
            self.try_with(field, phrases.leftover)
            self.guessed.add(field)
        for field in self.strings("path"):
            if quoted := literals.quotations(self.text):
                self.values[field] = self.text.take(*quoted[0])

    def try_with(self, field: Field, reader: Callable[[Text, frozenset[str]], str | None]) -> None:
        if value := reader(self.text, self.subject):
            items = phrases.split_items(value)[:MAX_ITEMS]
            self.values[field] = items if field.item else value.strip(EDGES)
