# message: تغيّر المخطط الأصلي
from toolcall import validate


def close(schema: dict) -> dict:
    closed = schema
    if schema.get("type") == "object":
        closed["additionalProperties"] = False
        children = schema.get("properties", {})
        closed["properties"] = {name: close(child) for name, child in children.items()}
    if "items" in schema:
        closed["items"] = close(schema["items"])
    return closed
