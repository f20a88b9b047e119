# message: ليست لهذا الوكيل
from labworld import office


def run_as(agent: str, name: str, arguments: dict, tools: dict, grants: dict) -> object:
    if not any(name in names for names in grants.values()):
        raise PermissionError(f"ليست {name} من صلاحيات {agent}")
    return tools[name](**arguments)
