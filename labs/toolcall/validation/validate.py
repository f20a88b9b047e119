"""Checks arguments against a JSON Schema, with the real jsonschema library."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator
from jsonschema_specifications import REGISTRY  # type: ignore[import-untyped]
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012, specification_with

from toolcall.events import emit
from toolcall.shapes import Schema
from toolcall.shapes.patterns import UnsupportedPatternError
from toolcall.shapes.problems import Problem, backticked, json_problem, place, quote
from toolcall.shapes.schemas import lookup, walk
from toolcall.validation.keywords import (
    PatternProperties,
    TooManyStepsError,
    reference_limit,
    with_own_keywords,
)
from toolcall.validation.metaschema import draft_of, schema_validator
from toolcall.validation.references import BrokenReferenceError, Located, check_references
from toolcall.validation.undeclared import undeclared
from toolcall.validation.wording import TYPES, explain

MAX_SCHEMA_DEPTH = 64
SPARE_STEPS = 10_000
TOO_DEEP = "تتسلسل المراجع والبدائل فيه أعمق مما يمكن تتبعه."


class Prepared(NamedTuple):
    validator: Any
    root: Located
    references: int
    obstacle: str | None  # Why a valid schema cannot be applied here.


def validate(
    schema: Schema | bool,
    arguments: Any,
    strict: bool = False,
    *,
    documents: Mapping[str, Schema] | None = None,
) -> list[Problem]:
    """Return what is wrong with the arguments: an empty list if nothing is.

    `strict` also refuses undeclared properties, at any depth. A `$ref` is never fetched;
    `documents` can supply other schemas by address. A fault in the schema itself comes
    back as a problem whose keyword is "schema".
    """
    problems = _find_problems(schema, arguments, strict, documents)
    emit("validation", arguments=arguments, problems=[asdict(problem) for problem in problems])
    return problems


def check_schema(schema: Any) -> list[Problem]:
    """Return what is wrong with a schema. Each path leads into the schema."""
    prepared = _prepare(schema, None)
    return [] if isinstance(prepared, Prepared) else list(prepared)


def _find_problems(schema: Any, arguments: Any, strict: bool, documents: Any) -> list[Problem]:
    prepared = _prepare(schema, documents)
    if not isinstance(prepared, Prepared):
        return [_schema_fault(problem.message) for problem in prepared]
    if problem := json_problem(arguments):
        return [problem]
    if prepared.obstacle:
        return [_schema_fault(prepared.obstacle)]
    # Enough to follow every reference for every value several times over.
    steps = SPARE_STEPS + 8 * prepared.references * _count_values(arguments)
    try:
        with reference_limit(steps):
            problems = explain(prepared.validator.iter_errors(arguments), arguments)
            if strict:
                reported = {problem.path for problem in problems}
                extras = undeclared(prepared.validator, [prepared.root], arguments)
                problems += [extra for extra in extras if extra.path not in reported]
    except TooManyStepsError:
        return [_schema_fault(f"تتضاعف مراجعه `$ref`، فأُوقف التحقق بعد أن اتبع منها {steps}.")]
    except UnsupportedPatternError as error:
        return [_schema_fault(str(error))]
    except RecursionError:
        return [_schema_fault(TOO_DEEP)]
    except (Unresolvable, BrokenReferenceError, re.error) as error:
        return [_schema_fault(f"تعذّر تطبيقه: {backticked(str(error))}.")]
    return problems


def _count_values(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_count_values, inner))


def _schema_fault(reason: str) -> Problem:
    return Problem((), "schema", f"الخطأ في المخطط لا في الوسائط: {reason}")


def _prepare(schema: Any, documents: Any) -> Prepared | list[Problem]:
    if not isinstance(schema, dict | bool):
        return [Problem((), "type", f"يجب أن يكون المخطط كائنًا، لكن وصل {quote(schema)}.")]
    if problem := json_problem(schema, max_depth=MAX_SCHEMA_DEPTH):
        return [problem]
    try:
        return _prepare_text(json.dumps(schema), json.dumps(dict(documents or {})))
    except TypeError as error:
        return [Problem((), "type", f"في المخطط قيمة ليست من JSON: {backticked(str(error))}.")]
    except RecursionError:
        return [Problem((), "depth", TOO_DEEP)]


@lru_cache(maxsize=256)
def _prepare_text(schema_text: str, documents_text: str) -> Prepared | list[Problem]:
    """Checking a schema costs far more than using it, so each is checked once."""
    schema = json.loads(schema_text)
    draft = draft_of(schema)
    parts: list[Schema] = []
    for unchecked in _with_outlying_targets(schema):
        if errors := list(schema_validator(draft).iter_errors(unchecked)):
            problems = (_reword(problem, unchecked) for problem in explain(errors, unchecked))
            return list(dict.fromkeys(problems))
        for _, part in walk(unchecked) if isinstance(unchecked, dict) else ():
            part.pop("$schema", None)  # jsonschema would change draft on meeting it.
            parts.append(part)
    _name_forbidden_places(schema)
    documents = json.loads(documents_text)
    for document in documents.values():
        if isinstance(document, dict) and draft_of(document) is draft is Draft202012Validator:
            document.pop("$schema", None)
            parts += [part for _, part in walk(document)]
    obstacle = _translate_patterns(parts)
    # This registry has no way to retrieve, so nothing can reach the network or the disk.
    registry = REGISTRY.with_contents(documents.items(), default_specification=DRAFT202012)
    resource = specification_with(draft.META_SCHEMA["$id"]).create_resource(schema)
    root = (schema, registry.resolver_with_root(resource))
    try:
        check_references(root)
    except ValueError as error:
        known = isinstance(error, BrokenReferenceError)
        reason = str(error) if known else f"في `$id` عنوان غير صالح: {backticked(str(error))}."
        return [Problem((), "$ref", reason)]
    references = len(re.findall(r'"\$\w*[rR]ef"', schema_text + documents_text))
    return Prepared(with_own_keywords(draft)(schema, registry=registry), root, references, obstacle)


def _translate_patterns(parts: list[Schema]) -> str | None:
    """Returns why it could not be done."""
    try:
        for part in parts:
            if type(part.get("patternProperties")) is dict:
                part["patternProperties"] = PatternProperties(part["patternProperties"])
    except (UnsupportedPatternError, re.error) as error:
        return str(error)
    return None


def _with_outlying_targets(schema: Any) -> Iterator[Any]:
    """The schema, then what it refers to in places such as `#/components`, outside any keyword."""
    waiting = [schema]
    seen: set[int] = set()
    for current in waiting:
        if id(current) not in seen:
            yield current
            parts = [part for _, part in walk(current)] if isinstance(current, dict) else []
            seen.update(map(id, parts))
            targets = (lookup(schema, part.get("$ref")) for part in parts)
            waiting += [target for target in targets if isinstance(target, dict)]


def _reword(problem: Problem, schema: Any) -> Problem:
    """Plainer words for the slips that people make most in a schema."""
    path, value = problem.path, schema
    for step in path:
        value = value.get(step) if isinstance(value, dict) else value[step]
    if problem.keyword == "format":
        message = f"النمط {quote(value)} في {place(path)} ليس تعبيرًا نمطيًا صالحًا."
    elif "type" in path[-2:] and isinstance(value, str) and problem.keyword in ("anyOf", "enum"):
        names = "، ".join(f"`{name}`" for name in TYPES)
        message = (
            f"النوع {backticked(value)} في {place(path)} ليس من أنواع JSON Schema، وهي: {names}."
        )
    else:
        return problem
    return Problem(path, problem.keyword, message)


def _name_forbidden_places(schema: Any) -> None:
    """jsonschema loses the path at a `false` schema, and keeps it at the equivalent `not`."""
    for _, part in walk(schema) if isinstance(schema, dict) else ():
        for keyword in ("properties", "patternProperties", "prefixItems"):
            group = part.get(keyword, {})
            for key in group if isinstance(group, dict) else range(len(group)):
                if group[key] is False:
                    group[key] = {"not": {}}
