# message: تُعرض مع كل طلب
from labkit.workbench import TOOLS
from toolcall.model.choosing import similarity


def shortlist(request: str, tools: dict, k: int, always: list) -> dict:
    others = [name for name in tools if name not in always]
    others.sort(key=lambda name: -similarity(request, tools[name]))
    return {name: tools[name] for name in others[:k]}
