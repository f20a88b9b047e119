from typing import Literal

from openai import OpenAI
from pydantic import BaseModel

from labworld import web
from toolcall import execute_call, tool
from toolcall.model import sentence_vector

client = OpenAI()
THRESHOLD, MAX_STEPS, MAX_TURNS = 0.25, 4, 3
YES, NO = {"نعم", "موافق", "تمام"}, {"لا", "غير موافق"}
SAVED, FORGOTTEN = "حفظت المعلومة.", "محوت معلوماتك."
HELP = "الأوامر: /remember وبعده نص، و/forget"
CANNOT, REFUSED = "لا أستطيع تنفيذ هذا الطلب.", "لم أنفّذ شيئًا."
FAILED = "فشلت خطوة، فتركت ما بعدها."


class Step(BaseModel):
    agent: Literal["researcher", "clerk", "none"]
    task: str


class Plan(BaseModel):
    steps: list[Step]


# المرحلة الأولى: الذاكرة
def command(session: dict, text: str) -> str:
    name, _, rest = text.partition(" ")
    if name == "/remember" and (note := rest.strip()):
        if note not in session["notes"]:
            session["notes"].append(note)
        return SAVED
    if name == "/forget":
        session["notes"].clear()
        return FORGOTTEN
    return HELP


def recall(notes: list[str], text: str) -> list[str]:
    return [note for note in notes if score(text, note) >= THRESHOLD]


# المرحلة الثانية: الخطة
def propose(session: dict, text: str) -> str:
    steps = ask_planner(text, recall(session["notes"], text))
    if not 1 <= len(steps) <= MAX_STEPS or any(step.agent not in AGENTS for step in steps):
        return CANNOT
    session["pending"] = steps
    lines = [f"{step.agent}: {step.task}" for step in steps]
    return "\n".join([*lines, "هل توافق؟"])


# المرحلة الثالثة: الوكيلان
def work_on(step: Step) -> str | None:
    system, tools = AGENTS[step.agent]
    messages = [{"role": "system", "content": system}, {"role": "user", "content": step.task}]
    for _ in range(MAX_TURNS):
        reply = reply_to(messages, tools)
        messages.append(reply)
        if not reply.get("tool_calls"):
            return reply["content"]
        for call in reply["tool_calls"]:
            result = execute_call(call, tools)
            if failed(result):
                return None
            messages.append(result)
    return None


def carry_out(steps: list[Step]) -> str:
    answers: list[str] = []
    for step in steps:
        answer = work_on(step)
        if answer is None:
            return "\n".join([*answers, FAILED])
        answers.append(answer)
    return "\n".join(answers)


# المرحلة الرابعة: الموافقة
def handle(session: dict, text: str) -> str:
    pending, session["pending"] = session["pending"], None
    word = text.strip(" .!")
    if pending and word in YES:
        return carry_out(pending)
    if pending and word in NO:
        return REFUSED
    if text.startswith("/"):
        return command(session, text)
    return propose(session, text)


# ما بعد هذا السطر جاهز.
@tool
def search_pages(query: str) -> list:
    """يبحث في صفحات المكتبة."""
    return web.search(query, k=1)


@tool
def reserve_book(title: str) -> str:
    """يحجز كتابًا للعضو."""
    return f"حُجز كتاب «{title}»"


AGENTS = {
    "researcher": ("أنت باحث. أجب مما تجده.", [search_pages]),
    "clerk": ("أنت موظف الحجز.", [reserve_book]),
}
PLANNER = """قسّم الطلب إلى خطوات تُفهم كل منها وحدها، واختر وكيلها:
researcher: يبحث عن معلومة في صفحات المكتبة.
clerk: يحجز كتابًا للعضو.
واكتب none للخطوة التي لا وكيل لها."""


def score(first: str, second: str) -> float:
    pairs = zip(sentence_vector(first), sentence_vector(second), strict=True)
    return sum(a * b for a, b in pairs)


def ask_planner(text: str, notes: list[str]) -> list[Step]:
    messages: list = [{"role": "system", "content": PLANNER}]
    messages += [{"role": "user", "content": words} for words in [*notes, text]]
    completion = client.chat.completions.parse(
        model="gpt-5.5", messages=messages, response_format=Plan
    )
    plan = completion.choices[0].message.parsed
    return plan.steps if plan else []


def reply_to(messages: list, tools: list) -> dict:
    offered = [one.definition for one in tools]
    completion = client.chat.completions.create(model="gpt-5.5", messages=messages, tools=offered)
    return completion.choices[0].message.to_dict()


def failed(result: dict) -> bool:
    return result["content"].startswith('{"error"')


if __name__ == "__main__":
    visit: dict = {"notes": [], "pending": None}
    request = "ابحث عن الأسطرلاب، ثم احجز كتاب «الأيام»"
    for text in ("/remember أحب الكتب القديمة", request, "نعم"):
        print(handle(visit, text))
