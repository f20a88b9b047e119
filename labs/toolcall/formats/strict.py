"""Schemas for a provider's strict mode, in which the schema constrains what is generated.

OpenAI wants every object closed and every property required. Anthropic wants every object
closed, and its SDK moves limits such as `minimum` into the description.
"""

import json
from collections.abc import Iterator
from copy import deepcopy
from graphlib import CycleError, TopologicalSorter
from typing import Any

from toolcall.formats.providers import FormatError, check_provider
from toolcall.shapes import Schema
from toolcall.shapes.patterns import has_lookaround
from toolcall.shapes.problems import Path, Problem, backticked, listed, quote, schema_place
from toolcall.shapes.schemas import children, lookup, map_children, types_of, walk

CONDITIONS = ("not", "if", "then", "else", "dependentRequired", "dependentSchemas")
RARE = ("uniqueItems", "contains", "minContains", "maxContains", "minProperties", "maxProperties")
OPENAI_MOVED = (*CONDITIONS, *RARE, "propertyNames", "unevaluatedProperties", "unevaluatedItems")
ANTHROPIC_MOVED = (
    *OPENAI_MOVED,
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems"),
)
OPENAI_FORMATS = (
    *("date-time", "time", "date", "duration"),
    *("email", "hostname", "ipv4", "ipv6", "uuid"),
)
ANTHROPIC_FORMATS = (*OPENAI_FORMATS, "uri")
SAYS_TYPE = ("type", "anyOf", "oneOf", "allOf", "$ref", "enum", "const")


def strict_schema(schema: Schema, provider: str = "chat") -> Schema:
    """A copy that suits strict mode. Raises FormatError if that would change what it accepts.

    For OpenAI an optional property becomes required and nullable, so drop the nulls before
    validating a call against the original. Rules that move to a description need that too.
    """
    check_provider(provider)
    for problem in strict_problems(schema, provider):
        if problem.keyword == "impossible":
            raise FormatError(problem.message)
    return _rewrite(deepcopy(schema), provider, schema)


def strict_problems(schema: Schema, provider: str = "chat") -> list[Problem]:
    """What stands between a schema and strict mode. Each path leads into the schema.

    The keyword is "impossible" for what `strict_schema` cannot rewrite.
    """
    check_provider(provider)
    try:
        problems = list(_problems(schema, (), provider, schema))
    except (TypeError, AttributeError, ValueError):
        from toolcall.validation import check_schema  # Brings in jsonschema.

        faults = [fault.message for fault in check_schema(schema)]
        raise FormatError(" ".join(["المخطط غير صالح.", *faults[:1]])) from None
    if provider == "anthropic" and _is_recursive(schema):
        message = "المخطط يعود إلى نفسه عبر `$ref`، ولا يقبل ذلك الوضع الصارم عند Anthropic."
        problems.append(Problem((), "impossible", message))
    return problems


def _is_recursive(root: Schema) -> bool:
    leads_to = {
        id(part): [id(lookup(root, part.get("$ref")))]
        + [id(child) for keys, child in children(part) if keys[0] not in ("$defs", "definitions")]
        for _, part in walk(root)
    }
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError:
        return True
    return False


def _problems(given: Schema, path: Path, provider: str, root: Schema) -> Iterator[Problem]:
    where = schema_place(path)
    schema = _merged(given, root)
    if obstacle := _obstacle(schema, path):
        yield Problem(path, "impossible", f"في {where}: {obstacle}")
        return
    if "allOf" in given:
        yield Problem(path, "allOf", f"في {where} تُدمج أجزاء `allOf` في مخطط واحد.")
    if _is_object(schema):
        if schema.get("additionalProperties") is not False:
            message = f'الكائن في {where} مفتوح؛ أضف إليه `"additionalProperties": false`.'
            yield Problem(path, "additionalProperties", message)
        if provider != "anthropic" and (optional := _optional(schema)):
            names = listed([backticked(name) for name in optional])
            message = f"في {where} خصائص اختيارية: {names}. اجعلها مطلوبة وتقبل `null`."
            yield Problem(path, "required", message)
    if "oneOf" in schema:
        yield Problem(path, "oneOf", f"في {where} استعمل `anyOf` مكان `oneOf`.")
    if provider != "anthropic" and "$ref" in schema and len(schema) > 1:
        yield Problem(path, "$ref", f"في {where} كلمات بجانب `$ref`؛ ضع المرجع وحده داخل `anyOf`.")
    moved = _moved(schema, provider)
    refused = _refused(schema, provider)
    for keyword in refused:
        message = (
            f"في {where} لا يقبل الوضع الصارم القيمة {quote(schema[keyword])} في `{keyword}`. "
            "انقلها إلى الوصف وتحقق منها بنفسك."
        )
        yield Problem(path, keyword, message)
    if unsure := [keyword for keyword in moved if keyword not in refused]:
        names = listed([backticked(keyword) for keyword in unsure])
        message = (
            f"في {where} شروط قد لا يفرضها المزوّد: {names}. انقلها إلى الوصف وتحقق منها بنفسك."
        )
        yield Problem(path, "unsupported", message)
    for keys, child in children(schema):
        if keys[0] not in moved:
            yield from _problems(child, path + keys, provider, root)


def _obstacle(schema: Schema, path: Path) -> str | None:
    has_alternatives = "anyOf" in schema or "oneOf" in schema
    rest = schema.get("additionalProperties")
    if "allOf" in schema or ("$ref" in schema and "properties" in schema):
        return "أجزاء متداخلة لا يمكن دمجها آليًا؛ اكتبها مخططًا واحدًا."
    if "$ref" in schema and (not path or has_alternatives):
        return "مرجع `$ref` في موضع لا يقبله الوضع الصارم؛ فكّ المراجع أولًا."
    if has_alternatives and (not path or "properties" in schema):
        return "بدائل على مستوى الكائن نفسه؛ ضعها داخل خاصية، أو قسّم الأداة إلى أداتين."
    options = [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
    if any(isinstance(one, bool) for one in (*options, *schema.get("properties", {}).values())):
        return "مخطط داخلي قيمته `true` أو `false`؛ اكتب له نوعًا أو احذفه."
    if "anyOf" in schema and "oneOf" in schema:
        return "اجتمع `anyOf` و`oneOf`؛ اكتفِ بأحدهما."
    free = "properties" not in schema and rest is not False and (path or rest)
    if _is_object(schema) and (
        free or schema.get("patternProperties") or rest not in (None, True, False, {})
    ):
        return "كائن حرّ المفاتيح، وإغلاقه يمنع محتواه. صرّح بخصائصه، أو اجعله قائمة أزواج."
    if undeclared := set(schema.get("required", ())) - set(schema.get("properties", ())):
        return f"الخاصية {backticked(min(undeclared))} مطلوبة وغير معرّفة في `properties`."
    if "prefixItems" in schema or isinstance(schema.get("items"), list):
        return "قائمة لكل موضع فيها نوع (tuple)؛ اجعلها كائنًا، أو قائمة من نوع واحد في `items`."
    if "array" in types_of(schema) and not isinstance(schema.get("items"), dict):
        return "قائمة لا يُعرف نوع عناصرها؛ أضف `items`."
    if path and not any(keyword in schema for keyword in (*SAYS_TYPE, "properties")):
        return "قيمة بلا نوع؛ أضف `type`."
    return None


def _rewrite(given: Schema, provider: str, root: Schema) -> Schema:
    schema = _merged(given, root)
    if moved := {keyword: schema.pop(keyword) for keyword in _moved(schema, provider)}:
        rules = json.dumps(moved, ensure_ascii=False)
        schema["description"] = f"{schema.get('description', '')} {rules}".strip()
    if "oneOf" in schema:
        schema["anyOf"] = schema.pop("oneOf")
    if "anyOf" in schema and all("type" in one for one in schema["anyOf"]):
        schema.pop("type", None)  # Anthropic refuses it beside `anyOf`.
    if provider != "anthropic" and "$ref" in schema and len(schema) > 1:
        schema["anyOf"] = [{"$ref": schema.pop("$ref")}]  # OpenAI allows nothing beside it.
    schema = map_children(schema, lambda child: _rewrite(child, provider, root))
    if _is_object(schema):
        schema.setdefault("type", "object")
        properties = schema.setdefault("properties", {})
        if provider != "anthropic":
            properties.update({name: _nullable(properties[name]) for name in _optional(schema)})
            schema["required"] = list(properties)
        schema["additionalProperties"] = False
    return schema


def _merged(schema: Schema, root: Schema) -> Schema:
    """Fold the parts of an `allOf` into one schema, unless they disagree."""
    merged = {key: value for key, value in schema.items() if key != "allOf"}
    for given in schema.get("allOf", ()):
        is_reference = isinstance(given, dict) and list(given) == ["$ref"]
        # A lone reference stays one, since it may be recursive.
        follow = is_reference and (len(schema["allOf"]) > 1 or "properties" in schema)
        part = lookup(root, given["$ref"]) if follow else given
        if not isinstance(part, dict) or "allOf" in part:
            return dict(schema)
        for key, value in part.items():
            mine = merged.get(key)
            if key == "required":
                merged[key] = list(dict.fromkeys([*(mine or ()), *value]))
            elif key == "properties" and all(value.get(k, v) == v for k, v in (mine or {}).items()):
                merged[key] = {**(mine or {}), **deepcopy(value)}
            elif merged.setdefault(key, deepcopy(value)) != value and key not in (
                "description",
                "title",
            ):
                return dict(schema)
    return merged


def _is_object(schema: Schema) -> bool:
    refers = any(keyword in schema for keyword in ("$ref", "anyOf", "oneOf"))
    return "properties" in schema or ("object" in types_of(schema) and not refers)


def _optional(schema: Schema) -> list[str]:
    required = set(schema.get("required", ()))
    return [name for name in schema.get("properties", {}) if name not in required]


def _moved(schema: Schema, provider: str) -> list[str]:
    keywords = ANTHROPIC_MOVED if provider == "anthropic" else OPENAI_MOVED
    # Anthropic can ask for a list that is not empty, and for no other length.
    kept = "minItems" if schema.get("minItems") in (0, 1) else None
    moved = [keyword for keyword in schema if keyword in keywords and keyword != kept]
    return moved + _refused(schema, provider)


def _refused(schema: Schema, provider: str) -> list[str]:
    """The keywords that strict mode has, but not with the value given here."""
    formats = ANTHROPIC_FORMATS if provider == "anthropic" else OPENAI_FORMATS
    faults = {
        "format": "format" in schema and schema["format"] not in formats,
        "pattern": has_lookaround(schema.get("pattern", "")),
    }
    return [keyword for keyword, is_refused in faults.items() if is_refused]


def _nullable(schema: Schema) -> Schema:
    null: Any = {"type": "null"}
    if "type" in schema and not {"const", "$ref", "anyOf"} & schema.keys():
        widened = {**schema, "type": list(dict.fromkeys([*types_of(schema), "null"]))}
        if None not in schema.get("enum", [None]):
            widened["enum"] = [*schema["enum"], None]
        return widened
    notes: Schema = {key: schema[key] for key in ("description", "default") if key in schema}
    rules = {key: value for key, value in schema.items() if key not in notes}
    options = rules["anyOf"] if list(rules) == ["anyOf"] else [rules]
    return {"anyOf": options if null in options else [*options, null], **notes}
