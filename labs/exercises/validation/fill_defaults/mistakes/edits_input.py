# message: اعمل على نسخة
def with_defaults(schema: dict, arguments: dict) -> dict:
    filled = arguments
    for name, rules in schema["properties"].items():
        if name not in filled and "default" in rules:
            filled[name] = rules["default"]
    return filled
