"""jsonschema and Pydantic judge the same arguments."""

import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from typing import Any

from jsonschema import FormatChecker
from jsonschema.validators import extend
from pydantic import TypeAdapter, ValidationError
from referencing import Registry

from labkit.checker.models import Translation
from labkit.checker.patterns import can_run_away
from labkit.checker.review import reviewed
from toolcall.arguments import ArgumentsError, parse_arguments
from toolcall.shapes import Schema
from toolcall.shapes.patterns import UnsupportedPatternError, matches
from toolcall.shapes.problems import MAX_LISTED, Path, backticked, listed, place, quote
from toolcall.shapes.schemas import walk
from toolcall.tools.signatures import arguments_model
from toolcall.validation import validate
from toolcall.validation.keywords import (
    PatternProperties,
    TooManyStepsError,
    reference_limit,
    with_own_keywords,
)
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
    notes: list[str] = []
    verdicts = [_by_jsonschema(tool.schema, value, strict, notes)]
    try:
        adapter, left_out = _adapter(text, index)
        verdicts += [_by_pydantic(adapter, value, exact, strict) for exact in (False, True)]
        notes += left_out
    except Exception as error:  # Pydantic refuses a model in many ways, some only when it is used.
        reason = f"تعذّر على Pydantic تطبيق هذه الأنواع وشروطها: {backticked(str(error), 120)}."
        verdicts += [_verdict(name, None, [reason]) for name in ("pydantic", "pydantic-strict")]
    return {"error": None, "verdicts": verdicts, "notes": list(dict.fromkeys(notes))[:MAX_LISTED]}


def _verdict(judge: str, valid: bool | None, lines: list[str], value: str = "") -> dict[str, Any]:
    return {"judge": judge, "valid": valid, "lines": lines[:MAX_LISTED], "value": value}


def _by_jsonschema(
    schema: Schema, value: dict[str, Any], strict: bool, notes: list[str]
) -> dict[str, Any]:
    try:
        _rehearse(schema, value, notes)
    except (TooSlowError, UnsupportedPatternError) as error:
        return _verdict("jsonschema", None, [str(error)])
    except TooManyStepsError:
        reason = f"أُوقف التحقق: زاد عدد المراجع التي اتبعها على {MAX_REFERENCE_STEPS}."
        return _verdict("jsonschema", None, [reason])
    problems = validate(schema, value, strict)
    valid = None if any(one.keyword == "schema" for one in problems) else not problems
    lines = [problem.message for problem in problems]
    return _verdict("jsonschema", valid, lines or ["لا يغيّر الوسائط، ولا يملأ القيم الافتراضية."])


def _rehearse(schema: Schema, value: Any, notes: list[str]) -> None:
    """Validate once with guards, since a running pattern cannot be interrupted.

    `notes` receives what the verdict alone would hide about the patterns and formats met.
    """
    draft = with_own_keywords(draft_of(schema))

    def pattern(validator: Any, rule: str, text: Any, part: Schema) -> Any:
        if isinstance(text, str) and len(text) > SAFE_LENGTH and can_run_away(rule):
            raise TooSlowError(
                f"لم يُشغَّل: قد لا ينتهي فحص النمط {backticked(rule)} على نص طوله {len(text)}. "
                f"أصلح النمط، أو جرّب نصًا لا يزيد طوله على {SAFE_LENGTH}."
            )
        if isinstance(text, str):
            notes.extend(_pattern_notes(rule, text))
        return draft.VALIDATORS["pattern"](validator, rule, text, part)

    def format(validator: Any, rule: str, text: Any, part: Schema) -> None:
        if isinstance(text, str):
            notes.extend(_format_notes(rule, text))

    guarded = extend(draft, {"pattern": pattern, "format": format})  # type: ignore[no-untyped-call]
    plain = deepcopy(schema)
    for _, part in walk(plain):
        part.pop("$schema", None)  # It would switch jsonschema to the unguarded class.
        if "patternProperties" in part:
            part["patternProperties"] = PatternProperties(part["patternProperties"])
    # `validate` words these two.
    with suppress(RecursionError, re.error), reference_limit(MAX_REFERENCE_STEPS):
        list(guarded(plain, registry=Registry()).iter_errors(value))


def _pattern_notes(rule: str, text: str) -> Iterator[str]:
    standard = matches(rule, text)
    try:
        with warnings.catch_warnings(action="ignore"):
            if bool(re.search(rule, text)) == standard:
                return
        alone = f"{'ترفض' if standard else 'تقبل'} {quote(text)}"
    except re.error:
        alone = "لا تفهمه"
    yield (
        f"طُبّق النمط {backticked(rule)} كما يعرّفه المعيار (ECMA-262). أما مكتبة jsonschema وحدها "
        f"فتقرؤه بقواعد بايثون، وهي {alone}."
    )


def _format_notes(rule: str, text: str) -> Iterator[str]:
    formats, named = FormatChecker(), backticked(f"format: {rule}")
    if rule not in formats.checkers:
        yield f"لا تفحص jsonschema الشرط {named}، فلم يدخل في حكمها على {quote(text)}."
    elif not formats.conforms(text, rule):
        yield (
            f"القيمة {quote(text)} تخالف {named}، ولم يدخل ذلك في حكم jsonschema: فهي لا تفحص "
            "`format` إلا إن مرّرت لها `format_checker`."
        )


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
