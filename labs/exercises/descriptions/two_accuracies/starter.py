from collections.abc import Callable

from labkit.workbench import examples, pick


def accuracy(cases: list, choose: Callable) -> tuple:
    # (دقة ما يحتاج إلى أداة، دقة ما لا يحتاج)
    return None, None


tools = {"get_weather": "يعيد حالة الطقس: الحرارة والمطر."}
print(accuracy(examples(tools), lambda text: pick(text, tools)))
print(accuracy(examples(tools), lambda text: None))
