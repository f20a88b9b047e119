# message: بالأداة باسمها
def choice_for(step: int, max_steps: int, first_tool: str) -> str | dict:
    if step == 0:
        return "required"
    if step == max_steps - 1:
        return "none"
    return "auto"
