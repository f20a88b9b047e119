def with_defaults(schema: dict, arguments: dict) -> dict:
    filled = dict(arguments)
    for name, rules in schema["properties"].items():
        if name not in filled and "default" in rules:
            filled[name] = rules["default"]
    return filled


schema = {
    "type": "object",
    "properties": {
        "title": {"type": "string"},
        "days": {"type": "integer", "default": 14},
        "remind": {"type": "boolean", "default": True},
    },
}
print(with_defaults(schema, {"title": "الأغاني", "remind": False}))
