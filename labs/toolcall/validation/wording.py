"""Says in Arabic what jsonschema found: the field, what was expected and what came."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Any

from jsonschema import ValidationError

from toolcall.shapes.problems import MAX_LISTED, Path, Problem, backticked, listed, place, quote

TYPES = {
    "string": "نصًا",
    "integer": "عددًا صحيحًا",
    "number": "عددًا",
    "boolean": "قيمة منطقية",
    "array": "قائمة",
    "object": "كائنًا",
    "null": "قيمة فارغة",
}

# {it} is the field, {rule} the keyword's value, {came} what came, and {size} its length.
SENTENCES = {
    "const": "يجب أن تساوي {it} {rule}، لكن {came}.",
    "minimum": "يجب ألا تقل {it} عن {rule}، لكن {came}.",
    "maximum": "يجب ألا تزيد {it} على {rule}، لكن {came}.",
    "exclusiveMinimum": "يجب أن تكون {it} أكبر من {rule}، لكن {came}.",
    "exclusiveMaximum": "يجب أن تكون {it} أصغر من {rule}، لكن {came}.",
    "multipleOf": "يجب أن تكون {it} من مضاعفات {rule}، لكن {came}.",
    "minLength": "يجب ألا يقل طول {it} عن {rule}، لكن {came} وطوله {size}.",
    "maxLength": "يجب ألا يزيد طول {it} على {rule}، لكن {came} وطوله {size}.",
    "minItems": "يجب ألا يقل عدد العناصر في {it} عن {rule}، لكن عددها {size}.",
    "maxItems": "يجب ألا يزيد عدد العناصر في {it} على {rule}، لكن عددها {size}.",
    "minProperties": "يجب ألا يقل عدد الخصائص في {it} عن {rule}، لكن عددها {size}.",
    "maxProperties": "يجب ألا يزيد عدد الخصائص في {it} على {rule}، لكن عددها {size}.",
    "uniqueItems": "يجب ألا يتكرر عنصر في {it}، لكن {came}.",
    "contains": "يجب أن تضم {it} عنصرًا يطابق {rule}، لكن {came}.",
    "minContains": "يجب ألا يقل عدد ما يطابق {contains} في {it} عن {rule}، لكن {came}.",
    "maxContains": "يجب ألا يزيد عدد ما يطابق {contains} في {it} على {rule}، لكن {came}.",
    "items": "يجب ألا يزيد عدد العناصر في {it} على {prefix}، لكن عددها {size}.",
    "unevaluatedItems": "يجب ألا تضم {it} إلا العناصر التي يصفها المخطط، لكن {came}.",
    "not": "يجب ألا تطابق {it} المخطط {rule}، لكن {came}.",
    "oneOf": "يجب أن تطابق {it} بديلًا واحدًا فقط من {rule}، لكن {came}، وفي ذلك أكثر من تطابق.",
}
OTHER_RULE = "يجب أن تحقق {it} الشرط {keyword} وقيمته {rule}، لكن {came}."


def explain(errors: Iterable[ValidationError], arguments: Any) -> list[Problem]:
    """Turn jsonschema's errors into problems, each said once."""
    problems: list[Problem] = []
    seen = set()
    for error in errors:
        path = tuple(error.absolute_path)
        # jsonschema repeats `required` for each missing name, and we word them all at once.
        rule = (path, error.validator, id(error.schema), id(error.instance))
        if rule not in seen:
            seen.add(rule)
            problems.extend(_explain(error, path, arguments))
    return list(dict.fromkeys(problems))


def unknown_property(path: Path, declared: Collection[str], keyword: str) -> Problem:
    """The problem of a property that the schema does not declare."""
    names = [backticked(name) for name in islice(declared, MAX_LISTED)]
    advice = f" الخصائص المسموح بها: {listed(names, total=len(declared))}." if names else ""
    return Problem(path, keyword, f"الخاصية {place(path)} غير معرّفة في المخطط، فاحذفها.{advice}")


def came(value: Any) -> str:
    """What arrived, with its kind."""
    kinds = {
        str: "وصل النص",
        int: "وصل العدد",
        float: "وصل العدد",
        list: "وصلت القائمة",
        dict: "وصل الكائن",
    }
    return f"{kinds.get(type(value), 'وصلت القيمة')} {quote(value)}"


def _explain(error: ValidationError, path: Path, arguments: Any) -> Iterator[Problem]:
    keyword = str(error.validator)
    value: Any = error.instance
    rule: Any = error.validator_value
    schema: Any = error.schema
    it = _subject(path)
    if isinstance(value, str) and isinstance(_at(arguments, path), dict):
        path = (*path, value)
        reason = _sentence(error, "تسميتها")
        yield Problem(path, "propertyNames", f"اسم الخاصية {place(path)} غير مقبول: {reason}")
    elif error.validator is None or (keyword == "not" and rule == {}):
        yield Problem(path, "not", f"لا يسمح المخطط بوجود {it} أصلًا، لكن {came(value)}.")
    elif keyword == "required":
        for name in rule:
            if name not in value:
                wanted = _wanted(schema.get("properties", {}).get(name))
                message = f"الخاصية {place((*path, name))} مطلوبة، لكنها لم تصل.{wanted}"
                yield Problem((*path, name), keyword, message)
    elif keyword in ("dependentRequired", "dependencies"):
        yield from _missing_companions(rule, value, path, keyword)
    elif keyword in ("additionalProperties", "unevaluatedProperties"):
        declared = schema.get("properties", {})
        for name in _extra_names(error):
            yield unknown_property((*path, name), declared, keyword)
    elif keyword in ("anyOf", "oneOf") and error.context:
        yield from _alternatives(error, path, arguments)
    else:
        yield Problem(path, keyword, _sentence(error, it))


def _sentence(error: ValidationError, it: str) -> str:
    keyword = str(error.validator)
    value: Any = error.instance
    rule: Any = error.validator_value
    schema = error.schema if isinstance(error.schema, dict) else {}
    if keyword in ("type", "enum"):
        return f"يجب أن تكون {it} {_expected({keyword: rule})}، لكن {came(value)}.{_tip(error)}"
    if keyword == "pattern":
        return f"يجب أن تطابق {it} النمط {backticked(rule, limit=200)}، لكن {came(value)}."
    return SENTENCES.get(keyword, OTHER_RULE).format(
        it=it,
        keyword=backticked(keyword),
        rule=quote(rule),
        came=came(value),
        size=len(value) if isinstance(value, str | list | dict) else 0,
        contains=quote(schema.get("contains")),
        prefix=len(schema.get("prefixItems", ())),
    )


def _subject(path: Path) -> str:
    return f"قيمة {place(path)}" if path else "الوسائط"


def _at(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step]
    return value


def _expected(schema: Any) -> str:
    """The values or types that a schema asks for, or nothing if it does not say."""
    if not isinstance(schema, dict):
        return ""
    if "const" in schema:
        return quote(schema["const"])
    if "enum" in schema:
        return f"إحدى القيم ({listed([quote(option) for option in schema['enum']])})"
    kinds = schema.get("type", [])
    names = [kinds] if isinstance(kinds, str) else kinds
    return " أو ".join(f"{TYPES.get(str(name), '')} (`{name}`)" for name in names)


def _wanted(schema: Any) -> str:
    expected = _expected(schema)
    return f" يجب أن تكون قيمتها {expected}." if expected else ""


def _tip(error: ValidationError) -> str:
    """Advice for the commonest slip: a number sent as text."""
    value, rule = error.instance, str(error.validator_value)
    wants_number = error.validator == "type" and ("integer" in rule or "number" in rule)
    if not (wants_number and isinstance(value, str) and re.fullmatch(r"-?\d+([.٫]\d+)?", value)):
        return ""
    digits = "" if value.isascii() else "بالأرقام `0-9` "
    return f" اكتب العدد {digits}دون علامتي اقتباس."


def _missing_companions(rule: Any, value: Any, path: Path, keyword: str) -> Iterator[Problem]:
    for given, companions in rule.items():
        for name in companions if given in value and isinstance(companions, list) else ():
            if name not in value:
                missing, cause = place((*path, name)), place((*path, given))
                message = f"الخاصية {missing} مطلوبة مع {cause}، لكنها لم تصل."
                yield Problem((*path, name), keyword, message)


def _extra_names(error: ValidationError) -> list[str]:
    value: Any = error.instance
    schema: Any = error.schema
    names = [name for name in value if name not in schema.get("properties", {})]
    if error.validator == "unevaluatedProperties":
        # Only the English message says which ones no other keyword took.
        return [name for name in names if repr(name) in error.message] or list(value)
    patterns = schema.get("patternProperties", {})
    return [name for name in names if not any(re.search(one, name) for one in patterns)]


def _alternatives(error: ValidationError, path: Path, arguments: Any) -> Iterator[Problem]:
    """Explain the alternative that was plainly meant, or else what each one wants."""
    keyword, it = str(error.validator), _subject(path)
    branches: dict[Any, list[ValidationError]] = {}
    for cause in error.context or ():
        branches.setdefault(cause.relative_schema_path[0] if cause.validator else None, []).append(
            cause
        )
    same_kind = [causes for causes in branches.values() if not any(map(_wrong_kind, causes))]
    if not same_kind:
        wishes = (_expected(cause.schema) for cause in error.context or () if _wrong_kind(cause))
        expected = listed([wish for wish in dict.fromkeys(wishes) if wish], " أو ")
        tip = next(filter(None, map(_tip, error.context or ())), "")
        message = (
            f"يجب أن تكون {it} {expected or 'مطابقة لأحد البدائل'}، لكن {came(error.instance)}."
        )
        yield Problem(path, keyword, message + tip)
        return
    meant = [causes for causes in same_kind if not any(map(_wrong_tag, causes))] or same_kind
    if len(meant) == 1:
        yield from explain(meant[0], arguments)
        return
    reasons = [
        f"({number}) {explain(causes[:1], arguments)[0].message[:240]}"
        for number, causes in enumerate(meant[:5], start=1)
    ]
    message = f"لا تطابق {it} أي بديل في المخطط. يكفي إصلاح واحد مما يلي: {' '.join(reasons)}"
    yield Problem(path, keyword, message)


def _wrong_kind(cause: ValidationError) -> bool:
    return not cause.relative_path and cause.validator in ("type", "const", "enum", None)


def _wrong_tag(cause: ValidationError) -> bool:
    """Whether a property such as `"kind": "train"` points to another alternative."""
    rule: Any = cause.validator_value
    fixed = cause.validator == "const" or (cause.validator == "enum" and len(rule) == 1)
    return fixed and len(cause.relative_path) == 1
