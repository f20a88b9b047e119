"""Structured output: a framework offers the answer's schema as a tool, to be called last."""

import re
from datetime import date
from typing import Any

from toolcall.model.filling.arguments import fill
from toolcall.model.inputs.conversation import Conversation
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.meanings import is_command, topic
from toolcall.model.language.reading import split_words
from toolcall.model.planning.plans import is_plan, plan, route

Record = dict[str, Any]

MAX_RECORDS = 200
# A class's name, as LangChain gives it, or the names that other frameworks use.
_FORM_NAME = re.compile(r"(?:[A-Z][a-z0-9]+)+|(?:final|structured|response)_\w+")
_LABELLED = re.compile(r"(?:^|[،,؛;] )(?:- )?(\w[\w ]{0,40}): ([^\n،؛;]+?)(?=[،,؛;] |\.?$)", re.M)
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_ANSWER = topic("answer response reply result summary text message جواب إجابة رد نتيجة ملخص")
_GENERIC = topic("id name number value count رقم اسم عدد")


def is_answer_form(tool: OfferedTool) -> bool:
    """`WeatherReport` describes an answer. `GetWeather` does something."""
    return bool(_FORM_NAME.fullmatch(tool.name)) and not is_command(split_words(tool.name)[0])


def fill_answer_form(form: OfferedTool, talk: Conversation, answer: str, today: date) -> Record:
    """Values from the results, then the calls and the request. What none gives is left out."""
    done = [call for turn in talk.turns for call in turn if call.result and not call.result.error]
    results = [call.result for call in reversed(done) if call.result]
    has_findings = bool(results or talk.context)
    texts = [result.text for result in results if not isinstance(result.data, dict | list)]
    texts += [talk.context] * bool(talk.context)
    sources = [result.data for result in results] + [call.arguments for call in reversed(done)]
    sources += [dict(_LABELLED.findall(text)) for text in [*texts, talk.request]]
    record = _record(form.fields, sources) | _decisions(form, talk, today)
    for text in [*texts, " ".join([talk.request, *talk.replies])]:
        filled = fill(form, text[:2000], today)
        for field in form.fields:
            # Once tools have answered, a guess from the words around a value is not a finding.
            is_prose = field.role in ("body", "query", "title") or field in filled.guessed
            is_unnamed = field.is_numeric and not field.topic & topic(text[:2000]) - _GENERIC
            is_wanted = not has_findings or not (is_prose or is_unnamed)
            if field.name not in record and is_wanted and not field.topic & _ANSWER:
                value = _as_type(filled.values.get(field), field)
                record |= {} if value is None else {field.name: value}
    for field in form.fields:
        if field.name in record:
            continue
        is_text = field.type == "string" and not field.options
        takes_prose = has_findings and field.required and field.role in ("", "body", "title")
        if is_text and (takes_prose or field.topic & _ANSWER):
            record[field.name] = answer
        elif field.required and field.schema.get("nullable"):
            record[field.name] = None
    return {field.name: record[field.name] for field in form.fields if field.name in record}


def _decisions(form: OfferedTool, talk: Conversation, today: date) -> Record:
    made = {
        field.name: (plan if is_plan(field) else route)(field, talk.request, talk.system, today)
        for field in form.fields
        if is_plan(field) or field.options
    }
    return {name: value for name, value in made.items() if value}


def _record(fields: list[Field], sources: list[Any]) -> Record:
    found = {field.name: _value(field, sources) for field in fields}
    return {name: value for name, value in found.items() if value is not None}


def _value(field: Field, sources: list[Any]) -> Any:
    entries = [entry for source in sources for entry in _entries(source)][: MAX_RECORDS * 10]
    near = [(_closeness(key, field), value) for key, value in entries]
    keyed = [value for rank, value in sorted(near, key=lambda pair: -pair[0]) if rank]
    if field.fields:
        return _record(field.fields, [*keyed, *sources]) or None
    if field.item and field.item.fields:
        lists = [one for one in [*keyed, *sources] if isinstance(one, list)]
        # Parallel calls of one tool give one record each.
        rows = lists[0] if lists else [one for one in reversed(sources) if isinstance(one, dict)]
        records = [_record(field.item.fields, [row]) for row in rows[:MAX_RECORDS]]
        needed = {inner.name for inner in field.item.fields if inner.required}
        return [record for record in records if record and needed <= record.keys()] or None
    if field.item:
        keyed += [one for one in sources if isinstance(one, list)]
    return next((typed for one in keyed if (typed := _as_type(one, field)) is not None), None)


def _entries(data: Any, depth: int = 0) -> list[tuple[str, Any]]:
    """Keys and values, outer ones first. Of a list, only a lone record is entered."""
    if isinstance(data, list) and len(data) == 1:
        data = data[0]
    if not isinstance(data, dict) or depth > 4:
        return []
    inner = [entry for value in data.values() for entry in _entries(value, depth + 1)]
    return [*((str(key), value) for key, value in data.items()), *inner]


def _closeness(key: str, field: Field) -> int:
    said, named = split_words(key), split_words(field.name)
    if said == named:
        return 3
    if topic(key) & topic(field.name) - _GENERIC:
        return 2
    # `temp` and `temperature`.
    is_short_for = any(len(a) > 3 and b.startswith(a) for a in said for b in named)
    return int(is_short_for or bool(topic(key) & field.topic - _GENERIC))


def _as_type(value: Any, field: Field) -> Any:
    """The value in the field's type, or None if it is not of that kind."""
    if field.item:
        items = [_as_type(one, field.item) for one in value] if isinstance(value, list) else [None]
        return None if None in items else items
    if field.options:
        return value if value in field.options else None
    if field.type == "object":
        return value if isinstance(value, dict) and not field.fields else None
    if field.type == "boolean" or isinstance(value, bool):
        return value if field.type == "boolean" and isinstance(value, bool) else None
    if not field.is_numeric:
        return str(value) if isinstance(value, str | int | float) else None
    if isinstance(value, str) and len(numbers := _NUMBER.findall(value)) == 1:
        value = float(numbers[0]) if "." in numbers[0] else int(numbers[0])
    if not isinstance(value, int | float):
        return None
    if field.type == "integer" and isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value
