"""What a structured reply needs beyond `structured_text`: any root, and values from results."""

from typing import Any

from toolcall.arguments import ArgumentsError, parse_json
from toolcall.shapes import Message, Schema

# A tool's arguments are an object, so any other reply is wrapped in one.
WRAPPER = "value"


def is_wrapped(schema: Schema) -> bool:
    return schema.get("type", "object" if "properties" in schema else None) != "object"


def as_object(schema: Schema) -> Schema:
    if is_wrapped(schema):
        shared: Schema = {key: schema[key] for key in ("$defs", "definitions") if key in schema}
        inner = {key: value for key, value in schema.items() if key not in shared}
        schema = {"type": "object", "properties": {WRAPPER: inner}, "required": [WRAPPER], **shared}
    return schema


def parsed(text: Any) -> Any:
    """The JSON object or list that a text holds, or None."""
    try:
        value = parse_json(text) if isinstance(text, str) else None
    except ArgumentsError:
        return None
    return value if isinstance(value, dict | list) else None


def known_values(messages: list[Message]) -> dict[str, Any]:
    """The fields of the calls and results since the last request. Later ones win."""
    known: dict[str, Any] = {}
    for message in messages:
        if message["role"] == "user":
            known = {}
        texts = [call["function"]["arguments"] for call in message.get("tool_calls", ())]
        for value in map(parsed, [message["content"]] if message["role"] == "tool" else texts):
            known |= value if isinstance(value, dict) else {}
    return known
