# message: قد تكون `False`
def with_defaults(schema: dict, arguments: dict) -> dict:
    filled = dict(arguments)
    for name, rules in schema["properties"].items():
        if name not in filled and rules.get("default"):
            filled[name] = rules["default"]
    return filled
