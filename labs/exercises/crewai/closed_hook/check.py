from crewai import Agent, Crew, Task
from crewai.tools import tool

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.crewai_model import SimulatedLLM

ANSWERS = [
    (TimeoutError("لا جواب"), "تعطل السؤال فخرج البريد. أعد `False` عند أي استثناء."),
    (False, "رفض المشرف فخرج البريد."),
    (None, "لم يأتِ جواب فخرج البريد. قارن بـ `True`."),
    ("لا", "النص «لا» ليس موافقة. قارن بـ `True`."),
    (True, "وافق المشرف، فيجب أن يخرج البريد."),
]


def play(work: Work, tools: list, model: ScriptedModel) -> None:
    agent = Agent(
        role="موظف", goal="العمل", backstory="دقيق.", tools=tools, llm=SimulatedLLM(model)
    )
    task = Task(description="ابدأ.", expected_output="جملة", agent=agent)
    work.call(Crew(agents=[agent], tasks=[task]).kickoff)


def check(work: Work) -> None:
    numbers = work.random.sample(range(100), len(ANSWERS))
    cases = {f"user{n}@mail.example": case for n, case in zip(numbers, ANSWERS, strict=True)}
    ran: list[str] = []
    asked: list[dict] = []

    @tool("send_email")
    def send_email(to: str) -> str:
        """يرسل رسالة."""
        ran.append(to)
        return "أُرسلت"

    @tool("opening_hours")
    def opening_hours() -> str:
        """يعيد المواعيد."""
        ran.append("opening_hours")
        return "من التاسعة"

    def ask(arguments: dict) -> object:
        asked.append(dict(arguments))
        answer = cases[arguments["to"]][0]
        if isinstance(answer, Exception):
            raise answer
        return answer

    work.call("require_approval", ask)
    turns: list[list[Call]] = [[("send_email", {"to": to})] for to in cases]
    play(work, [send_email, opening_hours], ScriptedModel(*turns, [("opening_hours", {})]))
    for to, (answer, message) in cases.items():
        work.expect(to in ran, answer is True, message, given=Words(f"ask -> {answer!r}"))
    free = "opening_hours" in ran and asked == [{"to": to} for to in cases]
    work.require(
        free, "اسأل عن `send_email` وحدها، مرة لكل رسالة.", given=Words("opening_hours"), got=asked
    )
