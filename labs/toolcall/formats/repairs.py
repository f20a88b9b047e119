"""Mends the faults of a schema that have one plain fix, and says what each was."""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from toolcall.formats.drafts import older_syntax, to_2020_12
from toolcall.shapes import Schema
from toolcall.shapes.problems import Path, backticked, place, schema_place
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


class Repair(NamedTuple):
    fault: str
    fix: str


def repair(given: Schema) -> tuple[Schema, list[Repair]]:
    """A mended copy, which may have other faults still."""
    repairs = list(_older_syntax_faults(given))
    schema = to_2020_12(given) if repairs else deepcopy(given)
    # Parents come first, so a property's `required: true` is moved before the property is seen.
    for path, part in list(walk(schema)):
        repairs += _mend_types(part, path)
        repairs += _mend_required(part, path)
    return schema, repairs


def _older_syntax_faults(schema: Schema) -> Iterator[Repair]:
    allows_tuples = re.search("draft-0[67]|2019-09", str(schema.get("$schema")))
    for path in older_syntax(schema):
        fault = f"قيمة {place(path)} بصياغة أقدم من JSON Schema 2020-12."
        if path[-1] != "items":
            yield Repair(fault, f"اكتب الحد نفسه في `{path[-1]}`، لا قيمة منطقية.")
        elif not allows_tuples:
            yield Repair(fault, "اكتب `prefixItems` مكان `items` لتصف كل عنصر بموضعه.")


def _mend_types(part: Schema, path: Path) -> Iterator[Repair]:
    kinds: list[Any] = []
    for kind in types_of(part):
        spelled = re.sub(r"\[.*", "", kind.strip().lower()) if isinstance(kind, str) else None
        meant = MEANT.get(spelled or "", kind)
        if spelled == "any" or meant != kind:
            fix = f"اكتب `{meant}` مكانه."
            if spelled == "any":
                fix = "احذف `type` لقبول أي قيمة، أو عدّد الأنواع المقبولة في قائمة."
            message = f"النوع {backticked(kind)} في {schema_place(path)} ليس من أنواع JSON Schema."
            yield Repair(message, fix)
        if spelled == "any":
            del part["type"]
            return
        kinds.append(meant)
    if kinds:
        part["type"] = kinds if isinstance(part["type"], list) else kinds[0]


def _mend_required(part: Schema, path: Path) -> Iterator[Repair]:
    properties = part.get("properties")
    if not isinstance(properties, dict):
        return
    for name, inner in properties.items():
        is_flag = isinstance(inner, dict) and isinstance(inner.get("required"), bool)
        if is_flag and isinstance(part.get("required", []), list):
            if inner.pop("required") and name not in part.get("required", ()):
                part.setdefault("required", []).append(name)
            where = schema_place((*path, "properties", name))
            yield Repair(
                f"قيمة `required` في {where} منطقية، والصواب قائمة.",
                "اذكر أسماء الخصائص المطلوبة في قائمة `required` بجانب `properties`.",
            )
