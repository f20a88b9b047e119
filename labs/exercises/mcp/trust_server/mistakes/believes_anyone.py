# message: غير الموثوق
def decide(tool: dict, reviewed: dict, trusted: bool) -> str:
    if reviewed.get(tool["name"]) != tool:
        return "block"
    hints = tool.get("annotations", {})
    if hints.get("readOnlyHint", False):
        return "run"
    return "ask"
