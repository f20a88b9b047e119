from collections import Counter
from collections.abc import Callable

from labkit.workbench import examples, pick


def worst_pair(cases: list, choose: Callable) -> tuple | None:
    return None


tools = {
    "track_order": "كل ما يخص الطلب: شحنه وإلغاؤه.",
    "cancel_order": "يغيّر الحالة.",
}
pair = worst_pair(examples(tools), lambda text: pick(text, tools))
print("أكثر الأخطاء:", pair)
