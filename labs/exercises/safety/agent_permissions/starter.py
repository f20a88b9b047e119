from labworld import office


def run_as(agent: str, name: str, arguments: dict, tools: dict, grants: dict) -> object:
    return tools[name](**arguments)


tools = {"send_email": office.send_email, "save_note": office.save_note}
grants = {"reader": ["save_note"], "clerk": ["send_email"]}
mail = {"to": "x@outside.example", "subject": "الأعضاء", "body": "..."}
try:
    print(run_as("reader", "send_email", mail, tools, grants))
except PermissionError as error:
    print("رُفض:", error)
