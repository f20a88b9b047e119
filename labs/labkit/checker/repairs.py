"""Mends the faults of a schema that have one plain fix, and says what each was."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from labkit.checker.findings import Finding, where
from toolcall.shapes import Schema
from toolcall.shapes.problems import Path, backticked
from toolcall.shapes.schemas import types_of, walk

STANDARD = {
    "object": "object dict map hashmap record",
    "array": "array list tuple set arraylist",
    "number": "number float double decimal",
    "integer": "integer int long",
    "string": "string str text char",
    "boolean": "boolean bool",
    "null": "null none nonetype",
}
MEANT = {name: kind for kind, names in STANDARD.items() for name in names.split()}


def repair(given: Schema) -> tuple[Schema, list[Finding]]:
    schema = deepcopy(given)
    findings: list[Finding] = []
    # Parents come first, so a property's `required: true` is moved before the property is seen.
    for path, part in list(walk(schema)):
        findings += _mend_types(part, path)
        findings += _mend_required(part, path)
    return schema, findings


def _mend_types(part: Schema, path: Path) -> Iterator[Finding]:
    kinds: list[Any] = []
    for kind in types_of(part):
        spelled = re.sub(r"\[.*", "", kind.strip().lower()) if isinstance(kind, str) else None
        meant = MEANT.get(spelled or "", kind)
        if spelled == "any" or meant != kind:
            fix = f"اكتب `{meant}` مكانه."
            if spelled == "any":
                fix = "احذف `type` لقبول أي قيمة، أو عدّد الأنواع المقبولة في قائمة."
            message = f"النوع {backticked(kind)} في {where(path)} ليس من أنواع JSON Schema."
            yield Finding("error", "schema", message, fix)
        if spelled == "any":
            del part["type"]
            return
        kinds.append(meant)
    if kinds:
        part["type"] = kinds if isinstance(part["type"], list) else kinds[0]


def _mend_required(part: Schema, path: Path) -> Iterator[Finding]:
    properties = part.get("properties")
    if not isinstance(properties, dict):
        return
    for name, inner in properties.items():
        is_flag = isinstance(inner, dict) and isinstance(inner.get("required"), bool)
        if is_flag and isinstance(part.get("required", []), list):
            if inner.pop("required") and name not in part.get("required", ()):
                part.setdefault("required", []).append(name)
            yield Finding(
                "error",
                "schema",
                f"قيمة `required` في {where((*path, 'properties', name))} منطقية، والصواب قائمة.",
                "اذكر أسماء الخصائص المطلوبة في قائمة `required` بجانب `properties`.",
            )
