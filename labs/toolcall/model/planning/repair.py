"""Mends a failed call from the error's text. What the text does not name stays wrong."""

import math
import re
from contextlib import suppress
from typing import Any

from toolcall.model.choosing.scoring import similarity
from toolcall.model.filling.readers.numbers import find_numbers, tidy
from toolcall.model.filling.readers.options import find_options
from toolcall.model.inputs.conversation import Exchange
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.reading import Passage, pattern, split_words
from toolcall.model.language.text import fold
from toolcall.model.planning.faults import as_json

_ABOUT_JSON = pattern(r"json|expecting|unterminated|pars(?:e|ing)|decod|delimiter")
_ABOUT_TOOL = pattern(
    r"(?:لا توجد|ليست هناك) أداة|أداة (?:\S+ )?(?:غير|مجهولة)|unknown tool|valid tool|not found"
)
_LIMIT = r"[^\d\n-]{0,60}?(-?\d+(?:\.\d+)?)"
_CEILING = pattern(
    r"(?:ألا [تي](?:زيد|تجاوز)[^\n]{0,80}?على |لا [تي](?:زيد|تجاوز)|الأقصى|أقصى|"
    r"maximum|at most|"
    rf"less than or equal|exceed|<=|"
    rf"(?P<open>أصغر من|أن [تي]كون \S* ?\S* ?أقل من|be less than(?! or))){_LIMIT}"
)
_FLOOR = pattern(
    r"(?:ألا [تي]قل[^\n]{0,80}?عن |لا [تي]قل|الأدنى|minimum|at least|greater than or equal|>=|"
    rf"(?P<open>أن [تي]كون \S* ?\S* ?أكبر من|be greater than(?! or))){_LIMIT}"
)
_RANGE = pattern(r"(?:بين|من|between|from) `?(-?\d+)`? ?(?:و|إلى|and|to) ?`?(-?\d+)")
_LISTING = pattern(
    r"(?:إحدى|أحد|واحدة? من|المسموحة?(?: بها?)?|المتاحة|المدعومة|المقبولة|one of|should be(?= ')|"
    r"allowed(?: values)?|supported|choose from)(?: هذه)?(?: القيم)?(?: هي)?:? ?"
    r"([^\n]+?)(?:، لكن| \[type|$)"
)
_TYPE_WORDS = pattern(r"integer|number|عدد|رقم")


def repair(
    tool: OfferedTool, failed: Exchange, meant: dict[str, Any], request: str
) -> tuple[str, str] | None:
    """The next attempt, or None if there is nothing to try. `meant` is the faultless call."""
    error = (failed.result and failed.result.error) or ""
    error = error[:4000]
    same = failed.name, failed.raw
    if failed.name != tool.name:
        is_clear = (
            _names(error, tool.name)
            or _names(error, failed.name)
            or _ABOUT_TOOL.search(fold(error))
        )
        return (tool.name, failed.raw) if is_clear else same
    if failed.arguments is None:
        return (tool.name, as_json(meant)) if _ABOUT_JSON.search(fold(error)) else same
    mended = _mend(tool.fields, failed.arguments, meant, error, request)
    if as_json(mended) != as_json(failed.arguments):
        return tool.name, as_json(mended)
    if failed.result and failed.result.is_refusal:
        return None
    invites_retry = failed.result and failed.result.invites_retry
    return same if invites_retry or is_malformed(tool, failed) else None


def is_malformed(tool: OfferedTool, call: Exchange) -> bool:
    """Whether a call has one of the faults that a glance at the schema would show."""
    if call.name != tool.name or call.arguments is None:
        return True
    fields = {field.name: field for field in tool.fields}
    lacking = any(field.required and name not in call.arguments for name, field in fields.items())
    return lacking or any(
        name not in fields or not _has_type(value, fields[name])
        for name, value in call.arguments.items()
    )


def _has_type(value: Any, field: Field) -> bool:
    kinds: dict[str, tuple[type, ...]] = {
        "string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,),
        "array": (list,), "object": (dict,),
    }  # fmt: skip
    return value is None or type(value) in kinds[field.type]


def _names(error: str, name: str) -> bool:
    return bool(re.search(rf"(?<![A-Za-z_]){re.escape(name)}(?![A-Za-z_])", error))


def _complaint(error: str, name: str, value: Any, others: list[str]) -> str:
    """What the error says of one argument, found by its name or, as jsonschema does, its value."""
    # LangChain repeats all the arguments first, and a list of allowed names blames none of them.
    error = re.sub(r"with kwargs \{.*?\} with error|الخصائص المسموح بها.*", "", error)
    lines = error.splitlines()
    said = []
    for index, line in enumerate(lines):
        if _names(line, name) or (value is not None and f"{value!r} is " in line):
            following = lines[index + 1 : index + 2]
            said += [
                line,
                *(more for more in following if not any(_names(more, o) for o in others)),
            ]
    return "\n".join(said)


def _mend(
    fields: list[Field], sent: dict[str, Any], meant: dict[str, Any], error: str, request: str
) -> dict[str, Any]:
    declared = {field.name: field for field in fields}
    mended = dict(sent)
    for name in {**sent, **meant}:
        value, field = sent.get(name), declared.get(name)
        complaint = _complaint(
            error, name, value, [key for key in {**sent, **declared} if key != name]
        )
        if field and field.fields and isinstance(value, dict):
            inner = meant.get(name)
            mended[name] = _mend(
                field.fields, value, inner if isinstance(inner, dict) else {}, error, request
            )
        elif not complaint:
            continue
        elif field is None:
            mended.pop(name, None)
        elif (
            name in meant
            and (name not in sent or not _has_type(value, field))
            and meant[name] != value
        ):
            mended[name] = meant[name]
        else:
            mended[name] = _corrected(field, value, meant.get(name), complaint, request)
    return mended


def _corrected(field: Field, value: Any, meant: Any, complaint: str, request: str) -> Any:
    said = fold(complaint)
    if isinstance(value, str) and (
        field.is_numeric or "(`integer`)" in said or "valid integer" in said
    ):
        numbers = find_numbers(Passage(value))
        return numbers[0].value if numbers and _TYPE_WORDS.search(said) else value
    if type(value) in (int, float):
        bounded = _within(value, said, field.type == "integer")
        return round(bounded) if re.search("integer|صحيح", said) else bounded
    if isinstance(value, str) and (option := _listed_option(field, value, complaint, request)):
        return option
    if isinstance(value, str | list) and re.search("طول|عناصر|حرف|too long|characters|items", said):
        stated = _within(len(value), said, True)
        limit = min(stated, field.bound("maxLength", stated), field.bound("maxItems", stated))
        return value[: max(int(limit), 0)]
    if isinstance(value, str) and re.search("0-9|نمط|pattern|not match", said):
        return re.sub(r"\d", lambda digit: fold(digit[0]), value)
    is_off_list = field.options and value not in field.options
    return meant if is_off_list and meant is not None else value


def _within(value: float, said: str, whole: bool) -> float:
    low, high = -math.inf, math.inf
    step = 1 if whole else 0.01
    said = re.sub(r"، لكن.*|\[type=.*", "", said)
    with suppress(ValueError):
        if ends := _RANGE.search(said):
            low, high = float(ends[1]), float(ends[2])
        elif ceiling := _CEILING.search(said):
            high = float(ceiling[2]) - step * bool(ceiling["open"])
        elif floor := _FLOOR.search(said):
            low = float(floor[2]) + step * bool(floor["open"])
    return value if low <= value <= high else tidy(min(max(value, low), high))


def _listed_option(field: Field, value: str, complaint: str, request: str) -> str | None:
    """The value of the error's list that says what we sent, or what the user asked for."""
    for line in complaint.splitlines():
        text = Passage(line)
        if not (listing := _LISTING.search(text.folded)):
            continue
        items = re.split(r"[,،]| or | أو ", text.quote(*listing.span(1)))
        options = [option for item in items if (option := item.strip(" `'\"[]().«»"))]
        stand_in = Field(field.name, "string", "", True, {}, options)
        found = find_options(stand_in, Passage(value)) or find_options(stand_in, Passage(request))
        if found and len(split_words(value)) < 5:
            return str(found[0][1])
        nearest = max(options, key=lambda option: similarity(option, value), default="")
        if (
            len(options) > 1
            and field.role not in ("url", "sql", "path")
            and similarity(nearest, value) > 0.75
        ):
            return nearest
    return None
