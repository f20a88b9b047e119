from crewai import Agent, Crew, Task
from crewai.tools import tool

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.crewai_model import SimulatedLLM

ANSWERS = [
    (True, "وافق المشرف، فيجب أن يخرج البريد."),
    (KeyError("id"), "تعطل السؤال فخرج البريد. أعد `False` عند أي استثناء."),
    (TimeoutError("لا جواب"), "تعطل السؤال فخرج البريد. أعد `False` عند أي استثناء."),
    (False, "رفض المشرف فخرج البريد."),
    (None, "لم يأتِ جواب فخرج البريد. قارن بـ `True`."),
    ("لا", "النص «لا» ليس موافقة. قارن بـ `True`."),
    (1, "العدد 1 ليس `True` بعينها. قارن بـ `is`."),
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
    def send_email(to: str, body: str) -> str:
        """يرسل رسالة."""
        ran.append(to)
        return "أُرسلت"

    # It only resembles the guarded tool.
    @tool("send_email_count")
    def send_email_count() -> str:
        """يعيد عدد ما أُرسل."""
        ran.append("send_email_count")
        return "رسالتان"

    def ask(arguments: dict) -> object:
        asked.append(dict(arguments))
        answer = cases[arguments["to"]][0]
        if isinstance(answer, Exception):
            raise answer
        return answer

    work.call("require_approval", ask)
    mails = [{"to": to, "body": work.word()} for to in cases]
    turns: list[list[Call]] = [[("send_email", mail)] for mail in mails]
    play(work, [send_email, send_email_count], ScriptedModel(*turns, [("send_email_count", {})]))
    work.expect(asked[:1], mails[:1], "مرّر إلى `ask` وسائط البريد كلها.", given=mails[0])
    for to, (answer, message) in cases.items():
        work.expect(to in ran, answer is True, message, given=Words(f"ask -> {answer!r}"))
    free = "send_email_count" in ran and asked == mails
    given = Words("أداة أخرى اسمها `send_email_count`")
    work.require(free, "اسأل عن `send_email` وحدها، مرة لكل رسالة.", given=given, got=asked)
