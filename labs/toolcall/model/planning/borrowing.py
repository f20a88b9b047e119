"""Takes an argument's value from earlier results: a link that a search found, a fact, an id."""

import re
from typing import Any

from toolcall.model.filling.readers.expressions import carry_on
from toolcall.model.filling.readers.literals import CODE, SHAPES, values_in
from toolcall.model.filling.readers.numbers import find_numbers
from toolcall.model.inputs.conversation import Exchange
from toolcall.model.inputs.excerpts import readable, relevant
from toolcall.model.inputs.observations import Observation
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import is_command, is_filler, meanings, shared_words, topic
from toolcall.model.language.reading import Passage, any_of, one_or_several, split_words
from toolcall.model.language.text import fold

MAX_FOLLOWED = 5
_REFERENCES = topic(
    "نتيجة نتائج ناتج معلومة معلومات حقيقة ملخص خلاصة جواب إجابة محتوى محتواه محتواها مصدر مصدرها "
    "مصدره وجدت وجدته تجده قرأت قرأته تقرير صفحة ملف أهم سابق رابط بيانات بريد رسالة نص "
    "result fact summary answer content source found finding report them page"
)
_EVERY = any_of("كل|جميع|كلها|جميعها|all|every|each|الصفحات|الروابط|pages|links")
_GENERIC = topic("id name number value رقم اسم")


def is_reference(words: str) -> bool:
    """Whether words only point at something, as «ما وجدته مع مصدره» does."""
    said = [word for word in split_words(words) if not is_filler(word) and not is_command(word)]
    return all(meanings(word) & _REFERENCES for word in said)


def mentions_result(words: str) -> bool:
    return shared_words(words, _REFERENCES - topic("email رسالة")) > 0


def borrow(
    field: Field, part: str, request: str, sources: list[Exchange], *, is_cited: bool = False
) -> Any:
    """A value for the field from the latest source that has one, or None.

    Text that `is_cited` is sent with its source, so it is one sentence of that source.
    """
    for index in reversed(range(len(sources))):
        source = sources[index]
        if source.result is None or source.result.is_receipt:
            continue
        if field.role == "body" and field.type == "string":
            # Parallel calls of one tool, such as the weather in two cities, are one finding.
            peers = [other.result for other in sources[: index + 1] if other.name == source.name]
            found = [_finding(peer, request, is_cited) for peer in peers[-MAX_FOLLOWED:] if peer]
            return "\n".join(found) or None
        values = _candidates(field, part, source, source.result)
        if values and field.item:
            return values
        if values:
            return _chosen(values, part, request, source.result, field)
    return None


def _finding(result: Observation, request: str, is_cited: bool) -> str:
    prose = [str(value) for _, value in result.pairs if len(str(value).split()) > 4]
    if is_cited and prose:
        return relevant("\n".join(prose), request, 1)
    return readable(result.data, request).strip()


def _candidates(field: Field, part: str, source: Exchange, result: Observation) -> list[Any]:
    kind = field.item or field
    if field.role == "source" or "source" in split_words(field.name):
        used = " ".join(str(value) for value in (source.arguments or {}).values())
        places = values_in(used, "url") or values_in(result.text, "url") or values_in(used, "path")
        return places[:1] or ([source.name] if field.role == "source" else [])
    if field.role == "expression":
        numbers = _numbers(result)
        return list(filter(None, [carry_on(part, numbers[-1])])) if numbers else []
    if keyed := values_by_key(kind, result):
        return keyed
    if field.role in SHAPES:
        return values_in(result.text[:20_000], field.role)
    if kind.is_numeric:
        numbers = _numbers(result)
        return numbers if len(numbers) == 1 else []
    if field.role == "id":
        text = Passage(result.text[:2000])
        return [text.quote(*code.span()) for code in CODE.finditer(text.folded)]
    is_bare_value = isinstance(result.data, str) and len(result.data.split()) < 4
    return [result.data] if is_bare_value and kind.type == "string" and not kind.options else []


def _numbers(result: Observation) -> list[float]:
    typed = [value for _, value in result.pairs if type(value) in (int, float)]
    return typed or [number.value for number in find_numbers(Passage(result.text[:500]))]


def values_by_key(field: Field, result: Observation) -> list[Any]:
    named = topic(field.name)

    def closeness(key: str) -> int:
        shared = topic(key) & named
        is_subset = set(split_words(key)) <= set(split_words(field.name))
        return 3 if key == field.name else 2 if shared and is_subset else bool(shared - _GENERIC)

    fitting = [(key, as_type(value, field)) for key, value in result.pairs[:2000]]
    fitting = [(key, value) for key, value in fitting if value is not None]
    best = max((closeness(key) for key, _ in fitting), default=0)
    return [value for key, value in fitting if best and closeness(key) == best]


def as_type(value: Any, field: Field) -> Any:
    if field.options:
        return value if value in field.options else None
    if field.is_numeric:
        is_digits = isinstance(value, str) and re.fullmatch(r"\d{1,18}", value)
        return int(value) if is_digits else value if type(value) in (int, float) else None
    return str(value) if field.type == "string" else value if isinstance(value, bool) else None


def _chosen(values: list[Any], part: str, request: str, result: Observation, field: Field) -> Any:
    """The one that the user pointed at: the second, the first two, all, or the best match."""
    for number in find_numbers(Passage(part)):
        if number.weak and 1 < number.value <= len(values):
            return values[int(number.value) - 1]
        if not number.weak and 1 < number.value <= MAX_FOLLOWED and field.role in SHAPES:
            return one_or_several(values[: int(number.value)])
    if _EVERY.search(fold(part)):
        return one_or_several(values[:MAX_FOLLOWED])
    if field.role == "url" or len(values) == 1:
        return values[0]  # a search has ranked them already
    records = result.data if isinstance(result.data, list) else []
    asked = topic(request)
    best = max(records[:200], key=lambda record: shared_words(str(record), asked), default="")
    inside = [str(value) for value in best.values()] if isinstance(best, dict) else [str(best)]
    return next((value for value in values if str(value) in inside), values[0])
