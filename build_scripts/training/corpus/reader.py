"""Turns the corpus's text files into case files."""

import json
import re
from datetime import date, timedelta
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SPLITS = ("train", "dev", "test")
TODAY = date(2026, 12, 26)
DIALECTS = {
    "s": "standard",
    "e": "egyptian",
    "g": "gulf",
    "l": "levantine",
    "i": "iraqi",
    "m": "maghrebi",
    "z": "arabizi",
}
CALL_KINDS = {"plain", "indirect", "trap", "args", "yes", "reply", "refer", "correct", "switch"}
NO_CALL_KINDS = {
    "offtopic",
    "unserved",
    "complaint",
    "howto",
    "negation",
    "thanks",
    "missing",
    "no",
}
TYPES: dict[str, Json] = {
    "": {"type": "string"},
    "int": {"type": "integer"},
    "num": {"type": "number"},
    "bool": {"type": "boolean"},
    "date": {"type": "string", "format": "date"},
    "time": {"type": "string", "pattern": r"^([01]\d|2[0-3]):[0-5]\d$"},
    "list": {"type": "array", "items": {"type": "string"}},
    "ints": {"type": "array", "items": {"type": "integer"}},
}
PARAMETER = re.compile(r"(\w+)(\??)(?::(\S+))?(?: (.+))?")


def read(split: str) -> list[Json]:
    """Every domain of a split, as a case file with its name."""
    if split not in SPLITS:
        raise ValueError(f"no split {split!r}; choose from {', '.join(SPLITS)}")
    domains: list[Json] = []
    for path in sorted((Path(__file__).parent / split).glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            try:
                _add(line, domains)
            except (ValueError, LookupError) as error:
                raise ValueError(f"{split}/{path.name}:{number}: {error!r}") from error
    return domains


def _add(line: str, domains: list[Json]) -> None:
    if line.startswith("# "):
        domains.append({"name": line[2:], "today": TODAY.isoformat(), "tools": [], "cases": []})
    elif line.startswith("@"):
        domains[-1]["tools"].append(_tool(line[1:]))
    elif line:
        tools = {tool["name"]: tool["parameters"] for tool in domains[-1]["tools"]}
        domains[-1]["cases"].append(_case(line, tools))


def _tool(line: str) -> Json:
    head, *parameters = line.split(" | ")
    name, description = head.split(" ", 1)
    schema: Json = {"type": "object", "properties": {}, "required": []}
    for parameter in parameters:
        match = PARAMETER.fullmatch(parameter)
        if not match:
            raise ValueError(f"cannot read the parameter {parameter}")
        key, optional, kind, about = match.groups("")
        schema["properties"][key] = _property(kind, about)
        if not optional:
            schema["required"].append(key)
    return {"name": name, "description": description, "parameters": schema}


def _property(kind: str, about: str) -> Json:
    schema = {"type": "string", "enum": kind.split("/")} if "/" in kind else dict(TYPES[kind])
    # Developers often state a format in words alone.
    if "HH:MM" in about or "YYYY-MM-DD" in about:
        schema = {"type": "string"}
    return schema | {"description": about} if about else schema


def _case(line: str, tools: Json) -> Json:
    dialect, kind, rest = line.split(" ", 2)
    talk, _, label = rest.partition(" > ")
    if kind not in (CALL_KINDS if label else NO_CALL_KINDS):
        raise ValueError(f"the kind {kind} does not fit the label")
    *earlier, request = talk.split(" // ")
    tool, forms = _call(label, tools) if label else (None, {})
    return {
        "history": _history(earlier, tools),
        "request": request,
        "tool": tool,
        "arguments": {key: values[0] for key, values in forms.items()},
        "accepted": {key: values for key, values in forms.items() if len(values) > 1},
        "kind": kind,
        "dialect": DIALECTS[dialect],
    }


def _history(turns: list[str], tools: Json) -> list[Json]:
    messages: list[Json] = []
    role = "user"
    for turn in turns:
        if not turn.startswith("!"):
            messages.append({"role": role, "content": turn})
            role = "assistant" if role == "user" else "user"
            continue
        label, result = turn[1:].split(" => ")
        name, forms = _call(label, tools)
        arguments = json.dumps({key: each[0] for key, each in forms.items()}, ensure_ascii=False)
        call_id = f"call_{len(messages)}"
        call = {
            "id": call_id,
            "type": "function",
            "function": {"name": name, "arguments": arguments},
        }
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": call_id, "content": result})
    if role != "user":
        raise ValueError("the request must follow the assistant's turn")
    return messages


def _call(label: str, tools: Json) -> tuple[str, dict[str, list[Any]]]:
    """A tool's name, and the accepted forms of each argument given."""
    name, _, rest = label.partition(" ")
    properties = tools[name]["properties"]
    values = rest.split("; ") if rest else []
    if len(values) > len(properties):
        raise ValueError(f"too many values for {name}")
    return name, {
        key: [_value(form, schema) for form in value.split("~")]
        for (key, schema), value in zip(properties.items(), values, strict=False)
        if value != "_"
    }


def _value(text: str, schema: Json) -> Any:
    if schema["type"] == "array":
        return [_value(item, schema["items"]) for item in text.split(",")]
    if schema["type"] != "string":
        return json.loads(text)
    if re.fullmatch(r"[+-]\d{1,3}", text):
        return (TODAY + timedelta(days=int(text))).isoformat()
    return text
