"""Arguments in the user's own words: messages, names and what to search for."""

from collections.abc import Callable
from functools import partial

from toolcall.model.filling.form import MAX_ITEMS, Form
from toolcall.model.filling.readers import literals, phrases
from toolcall.model.filling.readers.names import find_people, find_places
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.reading import EDGES, Passage, any_of

_CONDITION = any_of("إذا|لو كانت?|if")


def fill_marked_text(form: Form) -> None:
    for field in form.strings("title")[:1]:
        if title := phrases.explicit_title(form.text):
            form.values[field] = title
    bodies = sorted(form.strings("body"), key=lambda field: not field.required)
    titles = [field for field in form.strings("title") if field.required]
    if titles and bodies and len(quoted := literals.quotations(form.text)) > 1:
        form.values[titles[0]] = form.text.take(*quoted[0])
    for field in bodies[:1]:
        if not field.required and (titles or form.strings("query", "")):
            continue
        if body := phrases.explicit_body(form.text):
            form.values[field] = phrases.split_items(body) if field.item else body


def fill_names(form: Form) -> None:
    paired = [field for field in form.strings("") if field.direction]
    places = form.strings("place") + (paired if len(paired) > 1 else [])
    if places:
        guess = any(field.required for field in places)
        found = find_places(form.text, form.subject, guess=guess)
        form.share(places, [(name, name.value) for name in found])
    people = form.strings("person") + [f for f in form.strings("") if f.name == "to"]
    people += [field for field in form.strings("") if field.name == "name"]
    for field in people:
        found = find_people(form.text, form.subject, field.topic)
        if field.role == "person" or field.name == "to" or not form.strings("title"):
            form.share([field], [(name, name.value) for name in found])


def fill_free_text(form: Form) -> None:
    for field in form.strings("query"):
        if "sql" not in form.tool.description.lower():
            is_wanted = field.required or not any(f.required for f in form.fields)
            _try_with(form, field, phrases.search_words if is_wanted else lambda *_: None)
    for field in form.strings("", "person", "source", "unit", "language", "title", "secret"):
        _try_with(form, field, partial(phrases.after_own_noun, field))
        form.guessed.add(field)
    needed = [field for field in form.strings("body", "", "title") if field.required]
    if _CONDITION.match(form.text.folded):
        needed = []  # what is left is the condition, not a message
    for field in sorted(needed, key=lambda field: field.role == "title"):
        _try_with(form, field, phrases.leftover)
        form.guessed.add(field)
    for field in form.strings("path"):
        if quoted := literals.quotations(form.text):
            form.values[field] = form.text.take(*quoted[0])


def _try_with(
    form: Form, field: Field, reader: Callable[[Passage, frozenset[str]], str | None]
) -> None:
    if value := reader(form.text, form.subject):
        items = phrases.split_items(value)[:MAX_ITEMS]
        form.values[field] = items if field.item else value.strip(EDGES)
