from toolcall import validate


def close(schema: dict) -> dict:
    closed = dict(schema)
    if schema.get("type") == "object":
        closed["additionalProperties"] = False
        children = schema.get("properties", {})
        closed["properties"] = {name: close(child) for name, child in children.items()}
    if "items" in schema:
        closed["items"] = close(schema["items"])
    return closed


book = {"type": "object", "properties": {"title": {"type": "string"}}}
order = {"type": "object", "properties": {"books": {"type": "array", "items": book}}}

problems = validate(close(order), {"books": [{"title": "الأيام", "price": 0}]})
print([problem.path for problem in problems])
