# message: الصفر قيمة
def with_defaults(schema: dict, arguments: dict) -> dict:
    filled = dict(arguments)
    for name, rules in schema["properties"].items():
        if not filled.get(name) and "default" in rules:
            filled[name] = rules["default"]
    return filled
