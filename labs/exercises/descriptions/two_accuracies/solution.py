from collections.abc import Callable

from labkit.workbench import examples, pick


def share(hits: list) -> float | None:
    return sum(hits) / len(hits) if hits else None


def accuracy(cases: list, choose: Callable) -> tuple:
    with_tool, without = [], []
    for request, expected in cases:
        hit = choose(request) == expected
        if expected is None:
            without.append(hit)
        else:
            with_tool.append(hit)
    return share(with_tool), share(without)


tools = {"get_weather": "يعيد حالة الطقس: الحرارة والمطر."}
print(accuracy(examples(tools), lambda text: pick(text, tools)))
print(accuracy(examples(tools), lambda text: None))
