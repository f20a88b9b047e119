# message: ورقمها `max_steps - 1`
def choice_for(step: int, max_steps: int, first_tool: str) -> str | dict:
    if step == 0:
        return {"type": "function", "function": {"name": first_tool}}
    if step == max_steps:
        return "none"
    return "auto"
