"""Gives a pronoun, or an id that was left out, its value from earlier messages and results."""

from datetime import date
from typing import Any

from toolcall.model.choosing.profiles import profiles
from toolcall.model.choosing.signals import EXACT
from toolcall.model.filling.arguments import leaves
from toolcall.model.filling.readers.numbers import find_numbers
from toolcall.model.inputs.conversation import Exchange, Round
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.meanings import shared_words, topic
from toolcall.model.language.moods import mood
from toolcall.model.language.reading import Passage, Several, any_of, split_words, word_set
from toolcall.model.language.terms import best_match, term
from toolcall.model.language.text import fold
from toolcall.model.planning.borrowing import as_type, is_reference, values_by_key
from toolcall.model.planning.jobs import Job, start_job

ROUNDS_RECALLED = 6
MOST_CHARACTERS = 500
_ANOTHER = any_of("آخر|أخرى|ثاني[ةا]?|تاني|غيرها?|جديد[ةا]?|another|other|new")
_EVERY = any_of("كله|كلها|كلهم|جميعها|جميعا|all")
_LAST = any_of("الأخيرة?|last")
_MEASURES = topic(
    "count amount quantity price total percent age year level size length weight limit volume "
    "temperature minute hour day week month duration rating brightness speed value عدد مبلغ كمية "
    "سعر نسبة مدة درجة قيمة مستوى حد"
) - topic("id")
_PLACEHOLDERS = word_set("حاجة شغلة اشي جديد جديدة واحد وحدة واحدة منهم أحد حد حدا نفسه")
_SAME_KIND = ("place", "date", "path", "url", "email", "phone", "currency")


def is_identifier(field: Field) -> bool:
    """`order_id`, or a whole number named for a thing and not for a count: `order`, `lot`."""
    if field.role == "id":
        return True
    is_counted = field.name.endswith("s") or field.topic & _MEASURES or field.options
    return field.type == "integer" and field.required and not is_counted


def job_in_context(tool: OfferedTool, text: str, today: date, past: list[Round]) -> Job:
    """A job from the text, completed from the rounds before it."""
    job = _without_guesswork(start_job(tool, text, today))
    points_back = mood(text).points_back
    if past and leans_on_the_past(text):
        # A query of ours cannot say "those", and without that it would fetch every row.
        for field in [f for f, v in job.values.items() if f.role == "sql" and v not in text]:
            if "WHERE" not in job.values[field]:
                del job.values[field]
                job.unread = [text]
    if not past or (_ANOTHER.search(fold(text)) and not points_back):
        return job
    known: dict[Field, Any] = {}
    for field in leaves(tool.fields):
        is_open = field not in job.values or (points_back and field in job.guessed)
        # «قسّمه على اثنين»: the number went to the id, which the pronoun stands for.
        is_doubtful = points_back and is_identifier(field) and job.missing
        if field.required and field.role != "body" and (is_open or is_doubtful):
            value = _recall(tool, field, text, today, past[-ROUNDS_RECALLED:], points_back)
            known |= {} if value is None else {field: value}
    if known.keys() & job.values.keys():
        others = [field for field in leaves(tool.fields) if field not in known]
        again = _without_guesswork(start_job(tool, text, today, only=others))
        if known.keys() & job.guessed or again.values.keys() - job.values.keys():
            job = again
    # Words that gave no value may be the new one, which an old value must not stand in for.
    says_more = any(_is_news(word, tool) for word in job.unused[1:])
    first = next(iter(leaves(tool.fields)), None)
    known = {
        f: v
        for f, v in known.items()
        if not says_more or is_identifier(f) or (not f.options and f is first)
    }
    job.recalled = known.keys() - job.values.keys()
    job.values = known | job.values
    return job


def leans_on_the_past(text: str) -> bool:
    """«ومن كتبها؟»: a short question whose only noun has a pronoun."""
    said = [word for word in split_words(text) if term(word).weight]
    return len(said) == 1 and said[0].endswith(("ها", "هم"))


def _is_news(word: str, tool: OfferedTool) -> bool:
    read = term(word)
    return (
        len(word) > 2 and read.weight > 0.25 and not read.actions and not topic(word) & tool.topic
    )


def _only_echoes(value: str, tool: OfferedTool) -> bool:
    """«ابعت مسج» and «ترجم حاجة» say what kind of thing is meant, and not which."""
    (profile,) = profiles([tool.definition])
    own = profile.purpose.terms + profile.title.terms + profile.details
    return not value.isascii() and all(
        word in _PLACEHOLDERS or not term(word).weight or best_match(term(word), own) > EXACT
        for word in split_words(value)
    )


def _without_guesswork(job: Job) -> Job:
    """Drop a name that is only the request over again: «اقلب القناة» names no channel."""
    asked = mood(job.text)
    verbs = {fold(word) for word in [*asked.orders.values(), *asked.cues.values()]}
    for field in job.guessed & job.values.keys():
        value = str(job.values[field])
        if f"«{value}»" in job.text or f'"{value}"' in job.text:
            continue
        is_echo = _only_echoes(value, job.tool) and not is_reference(value)
        is_echo |= any(value == other for key, other in job.values.items() if key is not field)
        if field.role == "body" and not is_echo:
            continue
        said = value.split()
        is_whole = (
            len(said) > 1
            and said[0] == job.text.split()[0]
            and len(said) + 1 >= len(job.text.split())
        )
        is_own = (
            not any(_is_news(word, job.tool) for word in split_words(value)) and value.isalpha()
        )
        if (
            is_echo
            or (is_whole and len(said) > 3)
            or verbs.intersection(split_words(value)[:1])
            or (is_own and not value.isascii())
        ):
            del job.values[field]
            job.guessed.discard(field)
            job.unused += split_words(value)
    return job


def sure_values(tool: OfferedTool, text: str, today: date) -> dict[Field, Any]:
    said = start_job(tool, text[:MOST_CHARACTERS], today)
    return {field: value for field, value in said.values.items() if field not in said.guessed}


def _recall(
    tool: OfferedTool, field: Field, text: str, today: date, past: list[Round], points_back: bool
) -> Any:
    for age, earlier in enumerate(reversed(past)):
        # With no pronoun, only an id is carried over, or the subject of the last call.
        is_wanted = points_back or is_identifier(field)
        for call in reversed(earlier.calls):
            is_subject = not age and not field.is_numeric and call.name != tool.name
            if not (is_wanted or is_subject):
                continue
            if (value := _from_arguments(field, call)) is not None:
                return value
            is_amount = field.is_numeric and not is_identifier(field)
            if is_amount and not _EVERY.search(fold(text)):
                continue
            if found := _from_result(field, call):
                return _pointed_at(found, text, call)
        if is_wanted and not earlier.calls:
            for said in (earlier.closing, earlier.said):
                value = sure_values(tool, said, today).get(field)
                if value is not None and not isinstance(value, Several):
                    return value
    return None


def _from_arguments(field: Field, call: Exchange) -> Any:
    sent = call.arguments or {}
    if field.name in sent:
        return sent[field.name] if field.item else as_type(sent[field.name], field)
    for name, value in sent.items():
        role = Field(name, "string", "", True, {}, []).role
        if field.role in _SAME_KIND and role == field.role and not field.direction:
            return as_type(value, field)
    return None


def _from_result(field: Field, call: Exchange) -> list[Any]:
    if not call.result or call.result.error:
        return []
    found = values_by_key(field, call.result)
    if not found and is_identifier(field):
        ids = [value for key, value in call.result.pairs if "=id" in topic(key)]
        found = [typed for value in ids if (typed := as_type(value, field)) is not None]
    return list(dict.fromkeys(found))


def _pointed_at(values: list[Any], text: str, call: Exchange) -> Any:
    """The one that the user means. If that is not clear, none is: the model asks."""
    if len(values) == 1:
        return values[0]
    said = Passage(text)
    for number in find_numbers(said):
        if number.weak and 1 <= number.value <= len(values):
            return values[int(number.value) - 1]
    if _LAST.search(said.folded):
        return values[-1]
    if _EVERY.search(said.folded):
        return Several(values)
    records = _records(call.result and call.result.data)[:200]
    fits = [shared_words(" ".join(map(str, one.values())), topic(text)) for one in records]
    if not fits or not max(fits) or fits.count(max(fits)) > 1:
        return None
    inside = [str(value) for value in records[fits.index(max(fits))].values()]
    return next((value for value in values if str(value) in inside), None)


def _records(data: Any) -> list[dict[str, Any]]:
    """The rows of a result, bare or under a key."""
    lists = list(data.values()) if isinstance(data, dict) else [data]
    rows = next((one for one in lists if isinstance(one, list)), [])
    return [row for row in rows if isinstance(row, dict)]
