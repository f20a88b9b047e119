# message: قد يكتب
def decide(tool: dict, reviewed: dict, trusted: bool) -> str:
    if reviewed.get(tool["name"]) != tool:
        return "block"
    hints = tool.get("annotations", {})
    if trusted and hints.get("readOnlyHint", True):
        return "run"
    return "ask"
