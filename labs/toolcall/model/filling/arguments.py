"""Fills a tool's arguments from a request. The surest readers go first and take their words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from toolcall.model.filling.choices import fill_choices, fill_switches, infer_choices
from toolcall.model.filling.conforming import conform
from toolcall.model.filling.exact import (
    fill_addresses,
    fill_identifiers,
    fill_repository,
    fill_shaped,
    fill_spelled_out,
    fill_sql_and_sums,
)
from toolcall.model.filling.form import MAX_ITEMS, Form
from toolcall.model.filling.moments import fill_moments
from toolcall.model.filling.readers import phrases
from toolcall.model.filling.readers.quantities import fill_numbers
from toolcall.model.filling.wording import (
    fill_delegated,
    fill_free_text,
    fill_marked_text,
    fill_names,
)
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.reading import Passage, Several


@dataclass
class Filled:
    values: dict[Field, Any]
    guessed: set[Field]  # filled with whatever words were left, so any better source wins
    text: Passage  # the request, with the words that became values marked as taken
    unread: list[str]  # conditions that a reader saw and could not express, as they were typed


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


def fill(
    tool: OfferedTool, request: str, today: date, only: Sequence[Field] | None = None
) -> Filled:
    form = Form(tool, list(leaves(tool.fields if only is None else only)), request, today)
    fill_spelled_out(form)
    fill_delegated(form)
    fill_sql_and_sums(form)
    fill_repository(form)
    fill_addresses(form)
    # A message keeps the dates inside it, while a title ends where a date begins.
    steps = [fill_marked_text, fill_moments]
    for step in steps if form.strings("body") else reversed(steps):
        step(form)
    fill_shaped(form)
    fill_identifiers(form)
    _fill_records(form)
    fill_choices(form)
    form.values |= fill_numbers(form.numeric(), form.text, form.unread)
    infer_choices(form)
    fill_switches(form)
    fill_names(form)
    fill_free_text(form)
    conform(form)
    return Filled(form.values, form.guessed, form.text, form.unread)


def _fill_records(form: Form) -> None:
    """A list of objects: each item of «2 شاورما و3 عصير» is filled by itself."""
    for field in form.unfilled():
        if not (field.item and field.item.fields):
            continue
        inner, records = field.item.fields, []
        for item in phrases.split_items(form.text.raw)[:MAX_ITEMS]:
            values = fill(form.tool, item, form.today, inner).values
            single = {k: v[0] if isinstance(v, Several) else v for k, v in values.items()}
            record, missing = assemble(inner, single)
            if record and not missing:
                records.append(record)
        if records:
            form.values[field] = records
