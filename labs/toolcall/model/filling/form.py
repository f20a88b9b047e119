"""The arguments of one call while they are being filled."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.naming.name import Name
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.meanings import topic
from toolcall.model.language.reading import Passage, Several, one_or_several, word_set
from toolcall.model.language.text import fold

MAX_ITEMS = 20
_DIRECTIONS = dict.fromkeys(word_set("إلى to حتى لين لحد لغاية until ل"), "to")
_DIRECTIONS |= dict.fromkeys(word_set("من from"), "from")


class Form:
    def __init__(self, tool: OfferedTool, fields: list[Field], request: str, today: date) -> None:
        self.tool, self.fields = tool, fields
        self.now = today if isinstance(today, datetime) else None
        self.today = self.now.date() if self.now else today
        self.text = Passage(request)
        self.subject = tool.purpose.union(*(topic(field.name) for field in fields))
        self.values: dict[Field, Any] = {}
        self.guessed: set[Field] = set()
        self.unread: list[str] = []

    def unfilled(self) -> list[Field]:
        return [field for field in self.fields if field not in self.values]

    def numeric(self) -> list[Field]:
        return [field for field in self.unfilled() if (field.item or field).is_numeric]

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
        more = [value for name, value in left if self.text.folded[name.start] == "و"]
        for field in fields if more and len(fields) > 1 else []:
            if field.direction == "to" and isinstance(self.values.get(field), str):
                self.values[field] = Several([self.values[field], *more[:MAX_ITEMS]])
                break

    def one_list(self, found: list[tuple[Name, Any]]) -> list[tuple[Name, Any]]:
        """Values earn a call each only when listed. Of scattered ones, the likeliest stays."""
        for (first, _), (second, _) in pairwise(found[:2]):
            gap = self.text.folded[first.end : second.start + 1]
            if not re.search(r"[,،]|(?<!\w)(?:و|and |او |or )", gap) or len(gap) > 16:
                known = [entry for entry in found if fold(entry[0].value) in PLACES]
                return (known or found)[-1:] if not second.direction else (known or found)[:1]
        return found

    def give(self, field: Field, given: Sequence[tuple[Name, Any]]) -> None:
        values = list({str(value): value for _, value in given}.values())[:MAX_ITEMS]
        self.values[field] = values if field.item else one_or_several(values)
        for name, _ in given:
            self.text.take(name.start, name.end)

    def named(self, start: int, end: int, value: str | None = None) -> tuple[Name, str]:
        lead = [word.text for word in self.text.before(start, 1)]
        direction = _DIRECTIONS.get("".join(lead), "")
        if self.text.folded.startswith(("لل", "ليوم"), start):
            direction = "to"
        value = value or self.text.quote(start, end)
        return Name(start, end, value, direction), value
