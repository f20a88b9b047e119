def with_defaults(schema: dict, arguments: dict) -> dict:
    return arguments


schema = {
    "type": "object",
    "properties": {
        "title": {"type": "string"},
        "days": {"type": "integer", "default": 14},
        "remind": {"type": "boolean", "default": True},
    },
}
print(with_defaults(schema, {"title": "الأغاني", "remind": False}))
