# message: مع مصدرها
from collections.abc import Callable

from labworld import office


def handle(line: str, ask: Callable[[str], str]) -> str:
    line = line.strip()
    if not line.startswith("/"):
        return ask(line)
    if line == "/notes":
        notes = [f"{n['fact']}" for n in office.notebook]
        return "\n".join(notes) or "الدفتر فارغ."
    if line == "/clear":
        office.notebook.clear()
        return "أُفرغ الدفتر."
    return "أمر غير معروف. المتاح: /notes و/clear"


office.save_note("البتراء عاصمة الأنباط", "https://cities.example/petra")
for line in ("/notes", "/clear", "/notes", "/nots", "وين البتراء؟"):
    print(handle(line, lambda request: f"سُئل النموذج: {request}"))
