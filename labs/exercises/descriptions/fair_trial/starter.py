import random

from labkit.workbench import TOOLS, examples, pick


def offer(names: list, right: str, size: int) -> list:
    return random.sample(names, size)


random.seed(1)
cases = [(text, name) for text, name in examples(TOOLS) if name]
for size in (2, 8, 20):
    hits = 0
    for request, right in cases:
        names = offer(list(TOOLS), right, size)
        tools = {name: TOOLS[name] for name in names}
        hits += pick(request, tools) == right
    print(size, f"{hits / len(cases):.0%}")
