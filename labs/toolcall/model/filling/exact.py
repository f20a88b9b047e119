"""Arguments that a request spells out: named values, SQL, sums, addresses and codes."""

import json
import re
from contextlib import suppress

from toolcall.model.filling.form import Form
from toolcall.model.filling.readers import literals
from toolcall.model.filling.readers.expressions import find_expression
from toolcall.model.filling.readers.sql import find_sql
from toolcall.model.language.meanings import topic
from toolcall.model.language.text import fold


def fill_spelled_out(form: Form) -> None:
    """Arguments given by name: a JSON object, or `days=3`."""
    raw = form.text.raw
    with suppress(ValueError, RecursionError):
        given = json.loads(raw[raw.index("{") : raw.rindex("}") + 1])
        form.values |= {f: given[f.name] for f in form.fields if f.name in given}
        for field in form.unfilled():
            if field.type == "object":
                form.values[field] = given
        form.text.take(form.text.folded.index("{"), form.text.folded.rindex("}"))
    for field in form.strings(*{field.role for field in form.fields} - {"sql", "expression"}):
        named = re.compile(rf"(?<!\w){re.escape(fold(field.name))} ?= ?(\"[^\"]*\"|[^\s,،]+)")
        for found in form.text.search(named)[: not field.item]:
            form.text.take(*found.span())
            form.values[field] = form.text.quote(*found.span(1)).strip('"')


def fill_sql_and_sums(form: Form) -> None:
    for field in form.strings("sql", "expression", "query"):
        about = f"{form.tool.name} {form.tool.description} {field.description}"
        is_sql = field.role == "query" and "sql" in about.lower()
        if field.role == "sql" or is_sql:
            value = find_sql(form.text, about)
        else:
            value = find_expression(form.text, about) if field.role == "expression" else None
        if value:
            form.values[field] = value


def fill_repository(form: Form) -> None:
    """`owner/name`, when the two halves are separate arguments."""
    owners = [field for field in form.unfilled() if field.name in ("owner", "org")]
    names = [field for field in form.unfilled() if field.name in ("repo", "repository")]
    for found in form.text.search(literals.REPOSITORY)[:1] if owners and names else []:
        form.values[owners[0]], form.values[names[0]] = form.text.take(*found.span()).split("/")


def fill_addresses(form: Form) -> None:
    for role in literals.SHAPES:
        found = [form.named(*span) for span in literals.find_shape(form.text, role)]
        if role == "url":
            found = [(name, url if "://" in url else f"https://{url}") for name, url in found]
        if role == "phone":
            found = [(name, fold(number)) for name, number in found]
        fields = form.strings(role) or form.strings(*{
            "email": ["person"], "phone": ["person"], "url": ["source"], "path": ["source"]
        }[role])  # fmt: skip
        if role in ("email", "phone") and not fields:
            fields = [field for field in form.strings("") if field.direction == "to"]
        form.share(fields, found)


def fill_identifiers(form: Form) -> None:
    fields = form.strings("id", "phone")
    has_numbers = any(field.is_numeric for field in form.unfilled())
    found = []
    for code in form.text.search(literals.CODE) if fields else []:
        lead = topic(" ".join(word.text for word in form.text.before(code.start(), 1)))
        is_led = any(lead & (field.topic | {"=id"}) for field in fields)
        is_plain_number = code[0].isdigit() and (has_numbers or len(code[0]) < 3)
        if is_led or not is_plain_number:
            written = form.text.quote(*code.span())
            found.append(form.named(*code.span(), written if written.isascii() else code[0]))
    capitals = re.finditer(r"(?<![A-Za-z])[A-Z]{2,6}(?![A-Za-z])", form.text.raw)
    if fields and not found and len(form.text.raw) >= len(form.text.folded):
        starts = [(form.text.folded.find(code[0].lower()), code[0]) for code in capitals]
        found = [form.named(start, start + len(code), code) for start, code in starts]
    form.share([f for f in fields if f.required] or fields[: len(found)], found)
