from labkit.workbench import TOOLS
from toolcall.model.choosing import similarity


def shortlist(request: str, tools: dict, k: int, always: list) -> dict:
    return tools


request = "فقدت بطاقتي المصرفية، أوقفها فورًا"
print(list(shortlist(request, TOOLS, 3, ["translate_text"])))
