# message: الذي في `items`
from toolcall import validate


def close(schema: dict) -> dict:
    closed = dict(schema)
    if schema.get("type") == "object":
        closed["additionalProperties"] = False
        children = schema.get("properties", {})
        closed["properties"] = {name: close(child) for name, child in children.items()}
    return closed
