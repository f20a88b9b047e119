def choice_for(step: int, max_steps: int, first_tool: str) -> str | dict:
    if step == 0:
        return {"type": "function", "function": {"name": first_tool}}
    if step == max_steps - 1:
        return "none"
    return "auto"


for step in range(4):
    print(step, choice_for(step, 4, "search"))
