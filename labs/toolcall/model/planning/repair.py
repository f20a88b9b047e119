"""Mends a failed call from the error's text. What the text does not name stays wrong."""

import re
from typing import Any

from toolcall.model.choosing.scoring import similarity
from toolcall.model.filling.naming.options import find_options
from toolcall.model.filling.readers.numbers import find_numbers, tidy
from toolcall.model.inputs.conversation import Exchange
from toolcall.model.inputs.schemas import Field, OfferedTool
from toolcall.model.language.reading import Passage, pattern, split_words
from toolcall.model.language.text import fold
from toolcall.model.planning.faults import as_json

_ABOUT_JSON = pattern(r"json|expecting|unterminated|pars(?:e|ing)|decod|delimiter")
_ABOUT_TOOL = pattern(r"أداة|دالة|tool|function|not found")
_NUMBER = r"-?\d+(?:\.\d+)?"
_RANGE = pattern(rf"(?:بين|من|between|from) `?({_NUMBER})`? ?(?:و|إلى|and|to) ?`?({_NUMBER})")
_COMPARISON = pattern(
    r"(?P<open>(?:[تي]كون\b[^\n\d]{0,40}?(?:أقل|أصغر|أكبر|أكثر) من|be (?:less|greater|more) than)"
    r"(?! or| أو))|[تي](?:زيد|تجاوز|تعدى|قل)\b|أقصى|أدنى|حد|أقل|أكثر|أكبر|أصغر|"
    r"max|min|at most|at least|than|exceed|limit|up to|[<>]=?"
)
_LISTING = pattern(
    r"(?:إحدى|أحد|واحدة? من|المسموحة?(?: بها?)?|المتاحة|المدعومة|المقبولة|one of|should be(?= ')|"
    r"allowed(?: values)?|supported|choose from)(?: هذه)?(?: القيم)?(?: هي)?:? ?"
    r"[(\[]?([^\n()\[\]]+)"
)
_SMALLER = pattern("less|أقل|أصغر")
_TYPE_WORDS = pattern(r"integer|number|عدد|رقم")


def repair(
    tool: OfferedTool, failed: Exchange, meant: dict[str, Any], request: str
) -> tuple[str, str] | None:
    """The next attempt, or None if there is nothing to try. `meant` is the faultless call."""
    error = (failed.result and failed.result.error) or ""
    error = error[:4000]
    is_refused = failed.result and failed.result.is_refusal
    same = None if is_refused else (failed.name, failed.raw)
    if failed.name != tool.name:
        names = _names(error, tool.name) or _names(error, failed.name)
        is_clear = names or _ABOUT_TOOL.search(fold(error))
        return (tool.name, failed.raw) if is_clear else same
    if failed.arguments is None:
        return (tool.name, as_json(meant)) if _ABOUT_JSON.search(fold(error)) else same
    mended = _mend(tool.fields, failed.arguments, meant, error, request)
    if as_json(mended) != as_json(failed.arguments):
        return tool.name, as_json(mended)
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
    error = re.sub(r"with kwargs \{.*?\} with error", "", error)  # LangChain repeats them all.
    # A list of names after a colon offers them, and blames none.
    error = re.sub(r": `?[A-Za-z_]\w*`?(?:[,،] `?[A-Za-z_]\w*`?)+\.?$", "", error, flags=re.M)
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
    if isinstance(value, str) and (field.is_numeric or "integer" in said):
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
    """The nearest value inside an error's bound, which is upper or lower by where it lies."""
    said = re.sub(r"\[type=.*|`[a-z_][^`]*`", "", said)
    if ends := _RANGE.search(said):
        return tidy(min(max(value, float(ends[1])), float(ends[2])))
    comparison = _COMPARISON.search(said)
    if not comparison:
        return value
    # The error may repeat the value, before or after the bound.
    stated = [*re.findall(_NUMBER, said[comparison.end() :]), *re.findall(_NUMBER, said)]
    bounds = [float(number) for number in stated if comparison["open"] or float(number) != value]
    if not bounds:
        return value
    step = (1 if whole else 0.01) * bool(comparison["open"])
    is_ceiling = value > bounds[0] or (value == bounds[0] and _SMALLER.search(comparison[0]))
    return tidy(bounds[0] - step if is_ceiling else bounds[0] + step)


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
