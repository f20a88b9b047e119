"""Mistakes that real models make, for a lesson to switch on."""

import json
from random import Random
from typing import Any

from toolcall.model.inputs.schemas import Field, OfferedTool

FAULTS = (
    "wrong_type",
    "missing_field",
    "invented_field",
    "broken_json",
    "unknown_tool",
    "made_up_value",
)
_EXTRAS = {"verbose": True, "format": "json", "priority": "high", "include_details": True}
_MADE_UP = {
    "place": ["القاهرة", "الرياض", "تونس"],
    "person": ["أحمد", "سارة"],
    "email": ["ahmad@example.com", "info@example.com"],
    "url": ["https://example.com/article"],
    "path": ["data.txt", "report.txt"],
    "date": ["2024-01-15"],
    "time": ["09:00"],
    "datetime": ["2024-01-15T09:00:00"],
    "currency": ["USD"],
    "id": ["12345", "A-1001"],
}


def as_json(arguments: dict[str, Any]) -> str:
    return json.dumps(arguments, ensure_ascii=False)


def made_up(field: Field, random: Random) -> Any:
    """A plausible value that the user never gave."""
    if field.options:
        return random.choice(field.options)
    if field.item:
        return [made_up(field.item, random)]
    if field.is_numeric:
        return min(
            max(random.choice([1, 5, 10]), field.bound("minimum", 0)), field.bound("maximum", 10**9)
        )
    others: dict[str, Any] = {"boolean": True, "object": {}, "array": []}
    return others.get(field.type, random.choice(_MADE_UP.get(field.role, ["مثال"])))


def spoil(
    tool: OfferedTool,
    arguments: dict[str, Any],
    faults: tuple[str, ...],
    offered: set[str],
    random: Random,
) -> tuple[str, str]:
    """The name and the arguments' text, with one of the faults that this call can have."""
    given = [field for field in tool.fields if arguments.get(field.name) is not None]
    needed = [field for field in given if field.required]
    impossible = {"made_up_value": True, "wrong_type": not given, "missing_field": not needed}
    fault = random.choice([name for name in faults if not impossible.get(name)] or [""])
    name, spoiled = tool.name, dict(arguments)
    if fault == "wrong_type":
        field = random.choice([field for field in given if field.is_numeric] or given)
        value = arguments[field.name]
        spoiled[field.name] = (
            [value] if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        )
    elif fault == "missing_field":
        del spoiled[random.choice(needed).name]
    elif fault == "invented_field":
        declared = {field.name for field in tool.fields}
        extra = random.choice([key for key in _EXTRAS if key not in declared] or ["extra_option"])
        spoiled[extra] = _EXTRAS.get(extra, True)
    elif fault == "unknown_tool":
        name += random.choice(["_v2", "_tool", "_api"])
        while name in offered:
            name += "2"
    text = as_json(spoiled)
    if fault == "broken_json":
        text = random.choice([text[:-1], text[:-1] + ",}", text[: max(len(text) - 3, 1)]])
    return name, text
