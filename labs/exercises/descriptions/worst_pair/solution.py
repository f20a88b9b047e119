from collections import Counter
from collections.abc import Callable

from labkit.workbench import examples, pick


def worst_pair(cases: list, choose: Callable) -> tuple | None:
    misses = []
    for request, expected in cases:
        got = choose(request)
        if got != expected:
            misses.append((expected, got))
    if not misses:
        return None
    return Counter(misses).most_common(1)[0][0]


tools = {
    "track_order": "كل ما يخص الطلب: شحنه وإلغاؤه.",
    "cancel_order": "يغيّر الحالة.",
}
pair = worst_pair(examples(tools), lambda text: pick(text, tools))
print("أكثر الأخطاء:", pair)
