# message: قارن التعريف كله
def decide(tool: dict, reviewed: dict, trusted: bool) -> str:
    if reviewed.get(tool["name"], {}).get("description") != tool["description"]:
        return "block"
    hints = tool.get("annotations", {})
    if trusted and hints.get("readOnlyHint", False):
        return "run"
    return "ask"
