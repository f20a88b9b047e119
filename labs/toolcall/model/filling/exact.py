"""Arguments that a request spells out: named values, SQL, sums, addresses and codes."""

import json
import re
from contextlib import suppress

from toolcall.model.filling.form import MAX_ITEMS, Form
from toolcall.model.filling.readers import literals
from toolcall.model.filling.readers.expressions import find_expressions
from toolcall.model.filling.sql.select import find_sql
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import topic
from toolcall.model.language.reading import one_or_several, split_words
from toolcall.model.language.text import fold

_SHAPED = {
    "ip": re.compile(r"(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)"),
    "version": re.compile(r"(?<![a-z\d.])v?\d+(?:\.\d+){1,3}(?![a-z\d])"),
    "color": re.compile(r"#(?:[\da-f]{6}|[\da-f]{3})(?!\w)"),
}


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
            if statement := find_sql(form.text, about, form.today, form.unread):
                form.values[field] = statement
        elif field.role == "expression" and (sums := find_expressions(form.text, about)):
            form.values[field] = one_or_several([*sums[:MAX_ITEMS]])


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
        if role == "path" and len(fields) == 1 < len(found) and form.strings(""):
            fields += [f for f in form.strings("") if "new" in split_words(f.name)]  # a renaming
        if role in ("email", "phone"):  # an address stands for a recipient, but is nobody's name
            fields = [f for f in fields if f.role == role or not _is_only_a_name(f)]
        if role in ("email", "phone") and not fields:
            fields = [field for field in form.strings("") if field.direction == "to"]
        form.share(fields, found)


def _is_only_a_name(field: Field) -> bool:
    return "=name" in field.topic and not field.topic & topic("email phone number address")


def fill_shaped(form: Form) -> None:
    """Values known by their shape: an IP address, a version, a colour."""
    for field in form.strings("", "id", "place", "secret", "path"):
        shapes = [shape for key, shape in _SHAPED.items() if key in split_words(field.name)]
        found = [one.span() for shape in shapes for one in form.text.search(shape)]
        form.share([field], [form.named(*span) for span in found[:1]])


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
    # A code in capitals is surer than Arabizi's «met2akhra» or a bare count.
    coded = [entry for entry in found if re.search("[A-Z]", entry[1])]
    found = coded if len(coded) >= len(fields) else found
    capitals = re.finditer(r"(?<![A-Za-z])[A-Z]{2,6}(?![A-Za-z])", form.text.raw)
    if fields and not found and len(form.text.raw) >= len(form.text.folded):
        starts = [(form.text.folded.find(code[0].lower()), code[0]) for code in capitals]
        found = [form.named(start, start + len(code), code) for start, code in starts]
    form.share([f for f in fields if f.required] or fields[: len(found)], found)
