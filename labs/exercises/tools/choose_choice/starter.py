def choice_for(step: int, max_steps: int, first_tool: str) -> str | dict:
    return "required"


for step in range(4):
    print(step, choice_for(step, 4, "search"))
