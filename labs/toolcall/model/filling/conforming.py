"""The last step: every value has its schema's type, or is not sent."""

import json
import math
from typing import Any

from toolcall.model.filling.form import Form
from toolcall.model.filling.readers.numbers import find_numbers, tidy
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.reading import Passage, Several


def conform(form: Form) -> None:
    for field, value in list(form.values.items()):
        if value is None and field.schema.get("nullable"):
            continue
        if isinstance(value, Several):
            typed = [_as_type(one, field) for one in value]
            fitting = None if None in typed else Several(typed)
        else:
            fitting = _as_type(value, field)
        if fitting is None:
            del form.values[field]
            form.unread.append(json.dumps(value, ensure_ascii=False).strip('"'))
        else:
            form.values[field] = fitting


def _as_type(value: Any, field: Field) -> Any:
    if value in field.options or not field.schema.keys() & {"type", "items", "properties"}:
        return value
    if field.item:
        listed = value if isinstance(value, list) else [value]
        items = [_as_type(one, field.item) for one in listed]
        return None if None in items else items
    if field.is_numeric:
        if isinstance(value, str):
            numbers = find_numbers(Passage(value))
            value = numbers[0].value if len(numbers) == 1 else None
        if type(value) not in (int, float) or (type(value) is float and not math.isfinite(value)):
            return None
        return tidy(value) if field.type == "number" or value == int(value) else None
    if field.type == "boolean":
        return {"true": True, "false": False}.get(str(value).lower())
    if field.type == "string":
        return str(value) if type(value) in (str, int, float) else None
    return value if isinstance(value, dict | list) else None
