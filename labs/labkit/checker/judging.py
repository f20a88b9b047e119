"""jsonschema and Pydantic judge the same arguments."""

import json
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from itertools import count
from typing import Any

from jsonschema.validators import extend
from pydantic import TypeAdapter, ValidationError
from referencing import Registry

from labkit.checker.models import Translation
from labkit.checker.patterns import can_run_away
from labkit.checker.review import reviewed
from toolcall.arguments import ArgumentsError, parse_arguments
from toolcall.shapes import Schema
from toolcall.shapes.problems import MAX_LISTED, Path, backticked, listed, place, quote
from toolcall.shapes.schemas import walk
from toolcall.tools.signatures import arguments_model
from toolcall.validation import validate
from toolcall.validation.metaschema import draft_of

SAFE_LENGTH = 18
MAX_REFERENCE_STEPS = 5000

# Pydantic's kinds of error, by a part of their name.
REASONS = {
    "missing": "الخاصية مطلوبة ولم تصل",
    "extra_forbidden": "الخاصية غير معرّفة",
    "int_": "المتوقع عدد صحيح",
    "float_": "المتوقع عدد",
    "bool_": "المتوقع قيمة منطقية",
    "string_type": "المتوقع نص",
    "list_type": "المتوقع قائمة",
    "dict_type": "المتوقع كائن",
    "model_type": "المتوقع كائن",
    "none_required": "المتوقع `null`",
    "literal": "القيمة ليست من الخيارات",
    "enum": "القيمة ليست من الخيارات",
    "greater_than": "العدد أصغر من المسموح به",
    "less_than": "العدد أكبر من المسموح به",
    "too_short": "الطول أقل من المسموح به",
    "too_long": "الطول أكثر من المسموح به",
    "pattern": "النص لا يطابق النمط",
    "date": "المتوقع تاريخ صالح",
    "time": "المتوقع وقت صالح",
    "url": "المتوقع عنوان صالح",
}


class TooSlowError(Exception):
    """Validating would take far too long. The message is Arabic."""


def judge(text: str, index: int, arguments: str, strict: bool = False) -> dict[str, Any]:
    """Three verdicts. `strict` refuses undeclared properties, in all of them."""
    tool = reviewed(text)[0][index]
    try:
        value = parse_arguments(arguments)
    except ArgumentsError as error:
        return {"error": error.message, "verdicts": [], "notes": []}
    if tool.schema is None:
        return {"error": "أصلح أخطاء المخطط أولًا.", "verdicts": [], "notes": []}
    verdicts = [_by_jsonschema(tool.schema, value, strict)]
    try:
        adapter, notes = _adapter(text, index)
    except Exception as error:  # Pydantic refuses a model in many ways.
        reason = f"تعذّر بناء صنف Pydantic يقابل هذا المخطط: {backticked(str(error), 120)}."
        verdicts += [_verdict(name, None, [reason]) for name in ("pydantic", "pydantic-strict")]
        notes = []
    else:
        verdicts += [_by_pydantic(adapter, value, exact, strict) for exact in (False, True)]
    return {"error": None, "verdicts": verdicts, "notes": notes}


def _verdict(judge: str, valid: bool | None, lines: list[str], value: str = "") -> dict[str, Any]:
    return {"judge": judge, "valid": valid, "lines": lines[:MAX_LISTED], "value": value}


def _by_jsonschema(schema: Schema, value: dict[str, Any], strict: bool) -> dict[str, Any]:
    try:
        _rehearse(schema, value)
    except TooSlowError as error:
        return _verdict("jsonschema", None, [str(error)])
    lines = [problem.message for problem in validate(schema, value, strict)]
    return _verdict(
        "jsonschema", not lines, lines or ["لا يغيّر الوسائط، ولا يملأ القيم الافتراضية."]
    )


def _rehearse(schema: Schema, value: Any) -> None:
    """Validate once with guards, since a running pattern cannot be interrupted."""
    draft: Any = draft_of(schema)
    steps = count()

    def pattern(validator: Any, rule: str, text: Any, part: Schema) -> Any:
        if isinstance(text, str) and len(text) > SAFE_LENGTH and can_run_away(rule):
            raise TooSlowError(
                f"لم يُشغَّل: قد لا ينتهي فحص النمط {backticked(rule)} على نص طوله {len(text)}. "
                f"أصلح النمط، أو جرّب نصًا لا يزيد طوله على {SAFE_LENGTH}."
            )
        return draft.VALIDATORS["pattern"](validator, rule, text, part)

    def reference(*given: Any) -> Any:
        if next(steps) > MAX_REFERENCE_STEPS:
            raise TooSlowError(
                f"أُوقف التحقق: زاد عدد المراجع التي اتبعها على {MAX_REFERENCE_STEPS}."
            )
        return draft.VALIDATORS["$ref"](*given)

    guarded = extend(draft, {"pattern": pattern, "$ref": reference})  # type: ignore[no-untyped-call]
    plain = deepcopy(schema)
    for _, part in walk(plain):
        part.pop("$schema", None)  # It would switch jsonschema to the unguarded class.
    with suppress(RecursionError):  # `validate` words this one.
        list(guarded(plain, registry=Registry()).iter_errors(value))


@lru_cache(maxsize=4)
def _adapter(text: str, index: int) -> tuple[TypeAdapter[Any], list[str]]:
    tool = reviewed(text)[0][index]
    if tool.given.stand_in:
        return TypeAdapter(arguments_model(tool.given.stand_in, tool.given.name)), []
    translation = Translation(tool.schema or {})
    left_out = listed(list(dict.fromkeys(translation.left_out)))
    notes = [f"شروط لم تُنقل إلى صنف Pydantic، فلا يحكم بها: {left_out}."] if left_out else []
    return translation.adapter, notes


def _by_pydantic(
    adapter: TypeAdapter[Any], value: Any, exact: bool, forbid: bool
) -> dict[str, Any]:
    name = "pydantic-strict" if exact else "pydantic"
    try:
        made = adapter.validate_json(
            json.dumps(value), strict=exact or None, extra="forbid" if forbid else None
        )
    except ValidationError as error:
        return _verdict(name, False, [_explain(fault) for fault in error.errors()])
    result = adapter.dump_python(made, mode="json", by_alias=True, warnings=False)
    changes = list(_changes(value, result, ())) or ["لم يغيّر شيئًا."]
    return _verdict(name, True, changes, json.dumps(result, ensure_ascii=False))


def _explain(fault: Any) -> str:
    reason = next((text for part, text in REASONS.items() if part in fault["type"]), "قيمة مرفوضة")
    where = place(fault["loc"]) if fault["loc"] else "الوسائط"
    return f"{where}: {reason}. {backticked(fault['msg'], 160)}"


def _changes(before: Any, after: Any, path: Path) -> Iterator[str]:
    if isinstance(before, dict) and isinstance(after, dict):
        for name in {**before, **after}:
            if name not in after:
                yield f"أسقط {place((*path, name))}."
            elif name not in before:
                yield f"ملأ {place((*path, name))} بالقيمة {quote(after[name])}."
            else:
                yield from _changes(before[name], after[name], (*path, name))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _changes(*pair, (*path, index))
    elif json.dumps(before) != json.dumps(after):
        yield f"حوّل {place(path)} من {quote(before)} إلى {quote(after)}."
