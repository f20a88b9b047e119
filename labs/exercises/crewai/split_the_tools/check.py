from collections.abc import Sequence

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.crewai_model import SimulatedLLM

WANTED = [
    ("التحليل", ["read_page", "search"], "يحتاج المحلل إلى البحث والقراءة فقط."),
    ("الكتابة", [], "عُرضت على الكاتب أدوات. القائمة الفارغة على المهمة لا تكفي."),
    ("المراجعة", ["read_page", "save_note"], "يحتاج المراجع إلى القراءة والحفظ فقط."),
]


class Watcher(ScriptedModel):
    """Answers each task at once, and keeps the names of the tools that each was offered."""

    def __init__(self) -> None:
        super().__init__()
        self.offers: list[list[str]] = []

    def respond(self, messages: Sequence[dict], tools: Sequence[dict], **options: object) -> dict:
        self.offers.append(sorted(offered["function"]["name"] for offered in tools))
        return super().respond(messages, tools)


def check(work: Work) -> None:
    model = Watcher()
    work.call(work.call("make_crew", SimulatedLLM(model)).kickoff)
    work.expect(len(model.offers), 3, "أبقِ المهام الثلاث، وأعطِ كل وكيل `llm`.")
    for offered, (task, names, message) in zip(model.offers, WANTED, strict=True):
        work.expect(offered, names, message, given=Words(f"مهمة {task}"))
