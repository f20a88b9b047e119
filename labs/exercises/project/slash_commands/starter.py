from collections.abc import Callable

from labworld import office


def handle(line: str, ask: Callable[[str], str]) -> str:
    return ask(line)


office.save_note("البتراء عاصمة الأنباط", "https://cities.example/petra")
for line in ("/notes", "/clear", "/notes", "/nots", "وين البتراء؟"):
    print(handle(line, lambda request: f"سُئل النموذج: {request}"))
