"""A plan is the request's own parts in order. A route is a choice among described options."""

import re
from datetime import date
from typing import Any

from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.reading import split_words, word_set
from toolcall.model.planning.parts import request_steps
from toolcall.model.planning.picking import Picker

MAX_OPTIONS = 200
_STEPS = word_set("steps plan tasks subtasks خطوات الخطوات خطة الخطة مهام المهام")
_NUMBERING = word_set("id number index order step")
_NO_FIT = word_set("other none unknown general human unsupported")


def is_plan(field: Field) -> bool:
    return field.item is not None and bool(_STEPS.intersection(split_words(field.name)))


def plan(field: Field, request: str, system: str, today: date) -> list[Any]:
    """No step is invented: one that the request only implies is missing."""
    steps = request_steps(request)
    if not (field.item and field.item.fields):
        return steps
    inner = field.item.fields
    return [_step(inner, number, text, system, today) for number, text in enumerate(steps, 1)]


def _step(fields: list[Field], number: int, text: str, system: str, today: date) -> dict[str, Any]:
    step: dict[str, Any] = {}
    for field in fields:
        if field.options:
            chosen = route(field, text, system, today)
            step |= {} if chosen is None else {field.name: chosen}
        elif field.type == "integer" and _NUMBERING.intersection(split_words(field.name)):
            step[field.name] = number
        elif field.type == "string" and field.required:
            step[field.name] = text
    return step


def route(field: Field, text: str, system: str, today: date) -> str | None:
    """The option that fits, of those that a line such as `billing: invoices` describes."""
    names = [option for option in field.options[:MAX_OPTIONS] if isinstance(option, str)]
    told = {name: _description(name, f"{field.description}\n{system}") for name in names}
    offered = [
        OfferedTool(name, about, {})
        for name, about in told.items()
        if about and name.lower() not in _NO_FIT
    ]
    if not offered:
        return None
    chosen = Picker(offered, today).pick(text, lenient=True)
    return chosen.name if chosen else next((n for n in names if n.lower() in _NO_FIT), None)


def _description(name: str, text: str) -> str:
    found = re.search(rf"^[\s*•`'\"-]*{re.escape(name)}[`'\"*]*\s*[:=–—-]\s*(.+)$", text, re.M)
    return found[1] if found else ""
