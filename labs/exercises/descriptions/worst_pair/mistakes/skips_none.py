# message: غياب الأداة
from collections import Counter
from collections.abc import Callable

from labkit.workbench import examples, pick


def worst_pair(cases: list, choose: Callable) -> tuple | None:
    misses = []
    for request, expected in cases:
        got = choose(request)
        if got and got != expected:
            misses.append((expected, got))
    if not misses:
        return None
    return Counter(misses).most_common(1)[0][0]
