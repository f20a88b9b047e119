"""Arguments with a closed set of values."""

import re
from typing import Any

from toolcall.model.filling.form import Form
from toolcall.model.filling.naming import options
from toolcall.model.filling.naming.name import Name
from toolcall.model.filling.naming.switches import find_boolean, is_negated
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import topic


def fill_choices(form: Form) -> None:
    groups: dict[str, list[Field]] = {}
    for field in form.unfilled():
        if (listed := (field.item or field).options) and not (field.item or field).is_numeric:
            groups.setdefault(repr(listed), []).append(field)
    for fields in groups.values():
        found = options.find_options(fields[0].item or fields[0], form.text)
        found = [entry for entry in found if not is_negated(form.text, entry[0].start)]
        form.share(fields, _listed_together(form, fields, found))
    for role in ("currency", "language", "unit"):
        fields = form.strings(role)
        if role == "currency":
            is_money = form.tool.purpose & topic("currency عملة عملات صرف exchange")
            fields += [f for f in form.strings("") if is_money and f.direction]
        if fields and (role != "unit" or fields[0].required):
            stand_in = Field(role, "string", fields[0].description, True, {}, [])
            found = options.find_codes(stand_in, form.text)
            found = [entry for entry in found if "=degree" not in topic(entry[0].value)] or found
            form.share(fields, _listed_together(form, fields, found))


def infer_choices(form: Form) -> None:
    """After the numbers have their words: values that are meant but not named."""
    for field in form.unfilled():
        if (kind := field.item or field).options and not kind.is_numeric:
            found = options.infer_option(kind, form.text, form.tool.purpose)
            form.share([field], [one for one in found if not is_negated(form.text, one[0].start)])


def _listed_together(
    form: Form, fields: list[Field], found: list[tuple[Name, Any]]
) -> list[tuple[Name, Any]]:
    """Values joined by «و» each get a call. Otherwise the one that is aimed at wins."""
    if len(fields) > 1 or fields[0].item or len(found) < 2:
        return found
    gap = form.text.folded[found[0][0].end : found[1][0].start + 1]
    if re.match(r"\s*(?:[,،و]|and )", gap):
        return found
    aimed = [entry for entry in found if entry[0].direction == "to"]
    specific = [entry for entry in found if not topic(entry[0].value) & topic(form.tool.name)]
    return (aimed or specific or found)[:1]


def fill_switches(form: Form) -> None:
    for field in form.unfilled():
        if field.type == "boolean":
            others = form.tool.purpose.union(*(f.topic for f in form.fields if f is not field))
            value = find_boolean(field, form.text, others)
            if value is not None:
                form.values[field] = value
