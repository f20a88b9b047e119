# message: من خارج `always`
from labkit.workbench import TOOLS
from toolcall.model.choosing import similarity


def shortlist(request: str, tools: dict, k: int, always: list) -> dict:
    others = list(tools)
    others.sort(key=lambda name: -similarity(request, tools[name]))
    return {name: tools[name] for name in [*others[:k], *always]}
