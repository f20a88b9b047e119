"""Arguments in the user's own words: messages, names and what to search for."""

import re
from collections.abc import Callable
from functools import partial

from toolcall.model.filling.form import MAX_ITEMS, Form
from toolcall.model.filling.naming.lists import find_list
from toolcall.model.filling.naming.people import find_people
from toolcall.model.filling.naming.places import find_attached_places, find_places
from toolcall.model.filling.naming.things import ThingReader
from toolcall.model.filling.readers import literals, phrases
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import topic
from toolcall.model.language.reading import EDGES, Passage, any_of, split_words

_CONDITION = any_of("إذا|لو كانت?|if")
# What such a tool takes is a sentence of the user's, verbs and all.
_PROSE = topic(
    "task todo reminder remind note event meeting message issue ticket post complaint idea "
    "مهمة مهام تذكير يذكر ملاحظة رسالة تذكرة منشور شكوى بلاغ فكرة translate يترجم"
)
_DELEGATED = ("input", "request", "instruction", "instructions")
_AGENTS = topic("agent subagent delegate وكيل يفوض")
_HALVES = (("first", "given"), ("last", "family", "surname"))
_PEOPLE = topic(
    "beneficiary colleague driver agent friend teacher payee client buyer seller manager player "
    "مستفيد زميل سائق وكيل صديق معلم مدرس مدير لاعب مولود طفل مشتري بائع مستأجر مدرب"
)


def fill_delegated(form: Form) -> None:
    """A tool that is itself an agent takes the request whole, with its verb."""
    for field in form.strings("", "body", "query") if len(form.tool.fields) == 1 else []:
        is_agent = bool(form.tool.topic & _AGENTS)
        if field.name in _DELEGATED or (is_agent and field.name in ("task", "query", "message")):
            form.values[field] = form.text.take(0, len(form.text.folded)).strip()


def fill_marked_text(form: Form) -> None:
    for field in form.strings("title")[:1]:
        if title := phrases.explicit_title(form.text):
            form.values[field] = title
    bodies = sorted(form.strings("body"), key=lambda field: not field.required)
    titles = [field for field in form.strings("title") if field.required]
    if titles and bodies and len(quoted := literals.quotations(form.text)) > 1:
        form.values[titles[0]] = form.text.take(*quoted[0])
    for field in bodies[:1]:
        if not field.required and (labelled := phrases.labelled_body(field, form.text)):
            form.values[field] = labelled
            continue
        if not field.required and (titles or form.strings("query", "")):
            continue
        if body := phrases.explicit_body(form.text):
            form.values[field] = phrases.split_items(body) if field.item else body


def fill_names(form: Form) -> None:
    _fill_name_parts(form)
    paired = [field for field in form.strings("") if field.direction]
    places = form.strings("place") + (paired if len(paired) > 1 else [])
    if places:
        guess = any(field.required for field in places)
        found = find_places(form.text, form.subject, guess=guess)
        form.share(places, [(name, name.value) for name in found])
    for field in (field for field in places if field.required and field not in form.values):
        found = find_attached_places(form.text, form.subject)
        found = [name for name in found if field.direction != "from" or not name.direction]
        form.share([field], [(name, name.value) for name in found[-1:]])
    people = form.strings("person")
    people += [f for f in form.strings("") if f.name == "to" or f.topic & _PEOPLE]
    named = [f for f in form.strings("") if f.name in ("name", "full_name") and f not in people]
    for field in people + ([] if form.strings("title") else named):
        if field in named and _thing(form, field).find(led_only=True) and not _says_name(form):
            continue
        is_handle = "user" in field.name and re.search("[a-z]", form.text.folded)
        found = find_people(
            form.text, form.subject, field.topic, guess=field in people and not is_handle
        )
        if field.item and len(listed := find_list(_thing(form, field))) > len(found) > 0:
            found = (
                listed if {one.start for one in found} <= {one.start for one in listed} else found
            )
        if len(people) > 1:
            found = [name for name in found if name.direction == field.direction] or found
        found = found if field.item or len(people) < 2 else found[:1]
        form.share([field], [(name, name.value) for name in found])


def _says_name(form: Form) -> bool:
    return any(re.fullmatch("[وب]?اسم(?:ي|ه|ها)?", word.text) for word in form.text.words)


def _fill_name_parts(form: Form) -> None:
    parts = {
        words[0]: field
        for field in form.strings("", "person")
        if (words := split_words(field.name))[1:] == ["name"] or words == ["surname"]
    }
    first, last = (next((parts[key] for key in keys if key in parts), None) for keys in _HALVES)
    for name in (
        find_people(form.text, form.subject, frozenset(), guess=True)[:1] if first and last else []
    ):
        given = re.match(r"(?:(?:عبد|أبو|ابو) )?\S+(?: الدين)?", name.value)
        if first and last and given:
            form.give(first, [(name, given[0])])
            if family := name.value[given.end() :].strip():
                form.values[last] = family


def fill_free_text(form: Form) -> None:
    for field in form.strings("query"):
        if "sql" not in form.tool.description.lower():
            is_wanted = field.required or not any(f.required for f in form.fields)
            _try_with(form, field, phrases.search_words if is_wanted else lambda *_: None)
    is_prose = bool(form.tool.purpose & _PROSE)
    _fill_lists(form)
    for field in form.strings("", "person", "source", "unit", "language", "title", "secret"):
        if (
            field.item
            or field.role in ("source", "unit", "language")
            or (is_prose and field.role == "title")
        ):
            _try_with(form, field, partial(phrases.after_own_noun, field))
        else:
            _name_a_thing(form, field, led_only=True)
        form.guessed.add(field)
    if not _CONDITION.match(form.text.folded):  # else what is left is the condition
        _fill_required(form, is_prose)
    for field in form.strings("path"):
        if quoted := literals.quotations(form.text):
            form.values[field] = form.text.take(*quoted[0])
        elif field.topic & topic("folder directory مجلد"):
            _name_a_thing(form, field, led_only=True)
            form.guessed.add(field)


def _fill_lists(form: Form) -> None:
    lists = [field for field in form.strings("", "person", "title", "source") if field.item]
    chains = {field: find_list(_thing(form, field)) for field in lists}
    leads = {f: _thing(form, f).lead(items[0].start) for f, items in chains.items() if items}
    for field in sorted(leads, key=lambda field: -leads[field]):
        items = find_list(_thing(form, field))
        if items and (field.required or _thing(form, field).lead(items[0].start) >= 2):
            form.give(field, [(item, item.value) for item in items])


def _fill_required(form: Form, is_prose: bool) -> None:
    """With no word to announce it, a required value is what nothing else explains."""
    needed = [f for f in form.strings("body", "", "title", "person", "secret") if f.required]
    for field in sorted(needed, key=lambda field: field.role == "title"):
        if field.role in ("person", "secret"):
            if re.search("[ء-ي]", form.text.folded) or field.role == "person":
                _name_a_thing(form, field, latin_only=True)
        elif field.item and field.role != "body":
            _name_a_thing(form, field)
        elif field.role == "body" or (is_prose if field.role else _takes_prose(form)):
            _try_with(form, field, phrases.leftover)
        else:
            _name_a_thing(form, field)
        form.guessed.add(field)


def _takes_prose(form: Form) -> bool:
    return bool(form.tool.purpose & topic("task todo reminder remind مهمة مهام تذكير يذكر يترجم"))


def _thing(form: Form, field: Field) -> ThingReader:
    return ThingReader(form.text, field, form.tool, form.subject)


def _name_a_thing(
    form: Form, field: Field, *, led_only: bool = False, latin_only: bool = False
) -> None:
    name = _thing(form, field).find(led_only=led_only)
    if name and (name.value.isascii() or not latin_only):
        form.give(field, [(name, name.value)])


def _try_with(
    form: Form, field: Field, reader: Callable[[Passage, frozenset[str]], str | None]
) -> None:
    if value := reader(form.text, form.subject):
        items = phrases.split_items(value)[:MAX_ITEMS]
        form.values[field] = items if field.item else value.strip(EDGES)
