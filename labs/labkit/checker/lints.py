"""What is legal in a schema and yet probably not what its author meant."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator

from labkit.checker.patterns import can_run_away
from toolcall.shapes import Schema
from toolcall.shapes.patterns import UnsupportedPatternError, compile_pattern
from toolcall.shapes.problems import Path, backticked, quote, schema_place
from toolcall.shapes.schemas import NAMED, NESTED, types_of, walk
from toolcall.sources.findings import Finding

KEYWORDS = {
    *Draft202012Validator.VALIDATORS,
    *NAMED,
    *NESTED,
    *("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly"),
    *("minContains", "maxContains", "contentEncoding", "contentMediaType", "dependencies"),
    *("discriminator", "propertyOrdering"),
}
FOREIGN = {
    "nullable": 'أضف `"null"` إلى قائمة `type`.',
    "optional": "الخاصية اختيارية ما لم تُذكر في `required`.",
    "min": "اكتب `minimum` أو `minLength` أو `minItems`.",
    "max": "اكتب `maximum` أو `maxLength` أو `maxItems`.",
    "regex": "اكتب `pattern`.",
    "choices": "اكتب `enum`.",
    # Pydantic writes these when a limit for numbers is put on another type.
    **dict.fromkeys(("gt", "ge", "lt", "le"), "هذا حد للأعداد وحدها. غيّر النوع، أو حدّد الطول."),
}
BOUNDS = (("minimum", "maximum"), ("minLength", "maxLength"), ("minItems", "maxItems"))
COMPOSING = ("allOf", "anyOf", "oneOf", "$ref", "patternProperties")


def lint(schema: Schema) -> Iterator[Finding]:
    """For a schema that is already known to be valid."""
    for path, part in walk(schema):
        yield from _unknown_keywords(part, path)
        yield from _contradictions(part, path)
        yield from _patterns(part, path)


def _unknown_keywords(part: Schema, path: Path) -> Iterator[Finding]:
    for key in part:
        if key not in KEYWORDS and not key.startswith(("$", "x-")):
            fix = FOREIGN.get(key) or _nearest(key[:40])
            if not fix and isinstance(part[key], dict) and "type" in part[key]:
                fix = "إن كانت خاصية فضعها داخل `properties`."
            where = schema_place(path)
            message = f"الكلمة {backticked(key)} في {where} ليست من JSON Schema، فيتجاهلها التحقق."
            yield Finding("warning" if fix else "tip", "schema", message, fix)


@lru_cache(maxsize=256)
def _nearest(key: str) -> str:
    meant = get_close_matches(key, sorted(KEYWORDS), 1, 0.78)
    return f"لعلك تقصد `{meant[0]}`." if meant else ""


def _contradictions(part: Schema, path: Path) -> Iterator[Finding]:
    def warn(message: str, fix: str = "") -> Finding:
        return Finding("warning", "schema", f"في {schema_place(path)}: {message}", fix)

    stands_alone = not any(key in part for key in COMPOSING) and not {*path[-2:]} & {*COMPOSING}
    if "properties" in part and stands_alone and isinstance(part.get("required"), list):
        for name in part["required"]:
            if name not in part["properties"]:
                message = f"الخاصية {backticked(name)} مطلوبة، لكنها غير معرّفة في `properties`."
                yield warn(message, "عرّفها، أو صحّح اسمها في `required`.")
    for low, high in BOUNDS:
        if low in part and high in part and part[low] > part[high]:
            yield warn(f"قيمة `{low}` أكبر من `{high}`، فلن تُقبل أي قيمة.")
    if strangers := [option for option in part.get("enum", ()) if not _has_type(option, part)]:
        fix = "انقل `enum` إلى داخل `items`." if "array" in types_of(part) else ""
        yield warn(f"الخيار {quote(strangers[0])} في `enum` يخالف `type`، فلن يُقبل أبدًا.", fix)
    default = part.get("default")
    if default is not None and not (
        _has_type(default, part) and default in part.get("enum", [default])
    ):
        yield warn(f"القيمة الافتراضية {quote(default)} تخالف `type` أو `enum`.")


def _has_type(value: Any, part: Schema) -> bool:
    checker = Draft202012Validator.TYPE_CHECKER
    kinds = [kind for kind in types_of(part) if isinstance(kind, str) and kind != "any"]
    return not kinds or any(checker.is_type(value, kind) for kind in kinds)


def _patterns(part: Schema, path: Path) -> Iterator[Finding]:
    for pattern in filter(None, [part.get("pattern"), *part.get("patternProperties", ())]):
        named = f"النمط {backticked(pattern)} في {schema_place(path)}"
        try:
            compile_pattern(pattern)
        except UnsupportedPatternError as error:
            yield Finding("warning", "schema", f"{error} فلا يُجرَّب هنا، وقد يعمل في غير بايثون.")
        if can_run_away(pattern):
            message = f"{named} فيه تكرار متداخل: قد يتضاعف زمن فحصه مع كل حرف، فيعلّق برنامجك."
            fix = "اجعل للنص طريقة واحدة في المطابقة، مثل `a+` مكان `(a+)+`."
            yield Finding("warning", "schema", message, fix)
        if "\\d" in pattern:
            message = f"{named} يرفض `٤٢` بحسب المعيار، وتقبله jsonschema وPydantic بسبب `\\d`."
            yield Finding("tip", "schema", message, "اكتب `[0-9]` مكان `\\d`.")
        if "\\w" in pattern:
            message = (
                f"{named} فيه `\\w`، وهو لا يطابق الحروف العربية في المعيار ويطابقها في بايثون."
            )
            yield Finding("tip", "schema", message, "اكتب الحروف التي تقصدها، مثل `[A-Za-z0-9_]`.")
