# message: الوكيل المجهول
from labworld import office


def run_as(agent: str, name: str, arguments: dict, tools: dict, grants: dict) -> object:
    if name not in grants.get(agent, tools):
        raise PermissionError(f"ليست {name} من صلاحيات {agent}")
    return tools[name](**arguments)
