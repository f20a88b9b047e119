from collections.abc import Sequence

from crewai import Agent, Crew
from crewai.tools import BaseTool

from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.crewai_model import SimulatedLLM


class Named(BaseTool):
    description: str = "أداة للتجربة."

    def _run(self) -> str:
        return "تم"


class Watcher(ScriptedModel):
    """Answers each task at once, and keeps the names of the tools that each was offered."""

    def __init__(self) -> None:
        super().__init__()
        self.offers: list[list[str]] = []

    def respond(self, messages: Sequence[dict], tools: Sequence[dict], **options: object) -> dict:
        self.offers.append(sorted(offered["function"]["name"] for offered in tools))
        return super().respond(messages, tools)


def check(work: Work) -> None:
    names = work.random.sample(["count", "draw", "fetch", "sort"], 4)
    a, b, c, d = (Named(name=name) for name in names)
    model = Watcher()
    agent = Agent(
        role="محلل", goal="العمل", backstory="دقيق.", tools=[a, b], llm=SimulatedLLM(model)
    )
    cases = [
        ([c], names[:3], "أدوات المهمة تحل محل أدوات الوكيل، فاذكر الجميع عليها."),
        ([], names[:2], "بقيت أداة إضافية مع الوكيل بعد مهمتها."),
        ([c, d], names, "أضف كل ما في `extra`."),
        ([b, c], names[:3], "أداة واحدة عُرضت مرتين."),
        ([d, d], [*names[:2], d.name], "أداة تكررت في `extra` فعُرضت مرتين."),
    ]
    asked = f"اعمل على {work.word()}."
    tasks = [work.call("task_with", agent, asked, list(extra)) for extra, _, _ in cases]
    work.expect(tasks[0].description, asked, "أبقِ وصف المهمة كما وصلك.")
    work.call(Crew(agents=[agent], tasks=tasks).kickoff)
    for offered, (extra, expected, message) in zip(model.offers, cases, strict=True):
        given = {"agent": names[:2], "extra": [item.name for item in extra]}
        work.expect(offered, sorted(expected), message, given=given)
