import json

from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from toolcall.provider import simulate

NOTES = ["سيارتي زرقاء", "أسكن في وهران", "أشرب القهوة صباحًا"]
SEARCH: Call = ("search_pages", {"query": "النيل"})
RESERVE: Call = ("reserve_book", {"title": "الأيام"})


def planner(work: Work, *agents: str) -> tuple[ScriptedModel, list[dict]]:
    steps = [{"agent": agent, "task": f"مهمة {work.word()}"} for agent in agents]
    return ScriptedModel(answer=json.dumps({"steps": steps}, ensure_ascii=False)), steps


def related(work: Work, text: str) -> list[str]:
    return [note for note in NOTES if work.call("score", text, note) >= work.get("THRESHOLD")]


def memory(work: Work) -> None:
    session: dict = {"notes": [], "pending": None}
    first, second = f"أحب {work.word()}", f"أكره {work.word()}"
    for text, reply, notes, message in [
        (f"/remember {first}", "SAVED", [first], "احفظ النص الذي بعد `/remember`."),
        (f"/remember {second}", "SAVED", [first, second], "أضف المعلومة إلى ما قبلها."),
        (f"/remember {first}", "SAVED", [first, second], "لا تحفظ المعلومة مرتين."),
        ("/remember  ", "HELP", [first, second], "أعد `HELP` إن لم يتبع الأمر نص."),
        ("/forgetful", "HELP", [first, second], "أعد `HELP` للأمر المجهول."),
        ("/remembered كتابًا", "HELP", [first, second], "قارن اسم الأمر كاملًا."),
        ("/forget", "FORGOTTEN", [], "امحُ المعلومات كلها عند `/forget`."),
    ]:
        with simulate(model=ScriptedModel()) as provider:
            got = work.call("command", session, text)
        work.expect((got, session["notes"]), (work.get(reply), notes), message)
        work.require(not provider.requests, "لا تسأل النموذج عن أمر.")
    for text in ("في أي مدينة أعيش؟", "ما لون سيارتي في وهران؟", "متى تبدأ المباراة؟"):
        expected = related(work, text)
        got = work.call("recall", list(NOTES), text)
        is_right = isinstance(got, list) and sorted(got) == sorted(expected)
        work.require(is_right, "أعد كل معلومة بلغت العتبة، ولا تعد غيرها.", expected=expected)


def plan(work: Work) -> None:
    request, limit = "احجز لي كتابًا في المدينة التي أسكن فيها", work.get("MAX_STEPS")
    wanted = related(work, request)
    for agents in (["researcher", "clerk"], ["clerk"] * limit):
        session: dict = {"notes": list(NOTES), "pending": None}
        model, steps = planner(work, *agents)
        with simulate(model=model):
            got = work.call("propose", session, request)
        work.expect(len(model.seen), 1, "اطلب الخطة في طلب واحد، ولا تنفّذ شيئًا.")
        sent = str([one["content"] for one in model.seen[0]])
        told = [text for text in [*NOTES, request] if text in sent]
        work.expect(told, [*wanted, request], "أرسل الطلب وما تعيده `recall` فقط.")
        message = "احفظ في `pending` الخطة السليمة، ولو بلغت خطواتها `MAX_STEPS`."
        work.expect([dict(step) for step in session["pending"] or []], steps, message)
        is_shown = all(step["agent"] in str(got) and step["task"] in str(got) for step in steps)
        work.require(is_shown, "اعرض وكيل كل خطوة ومهمتها.")
    for agents, fault in [
        ([], "الفارغة"),
        (["clerk"] * (limit + 1), "الطويلة"),
        (["clerk", "none"], "التي فيها خطوة بلا وكيل"),
    ]:
        session = {"notes": [], "pending": None}
        with simulate(model=planner(work, *agents)[0]):
            got = work.call("propose", session, request)
        message = f"أعد `CANNOT` للخطة {fault}، ولا تحفظها."
        work.expect((got, session["pending"]), (work.get("CANNOT"), None), message)


def two_agents(work: Work) -> None:
    agents, failed = ["researcher", "clerk", "researcher"], work.get("FAILED")
    steps = [work.get("Step")(**step) for step in planner(work, *agents)[1]]

    def play(count: int, *turns: list[Call]) -> tuple[str, str, list]:
        # An empty turn is an agent's answer.
        model = ScriptedModel(*turns, answer=f"جواب {work.word()}")
        with simulate(model=model) as provider:
            got = work.call("carry_out", steps[:count])
        return str(got), model.answer, provider.requests

    got, answer, requests = play(2, [SEARCH], [], [RESERVE])
    work.expect(len(requests), 4, "شغّل لكل خطوة حلقة، حتى يجيب وكيلها.")
    for step, request in zip(steps, requests[::2], strict=False):
        system, tools = work.get("AGENTS")[step.agent]
        sent = [(one["role"], one["content"]) for one in request.messages]
        message = "ابدأ لكل خطوة محادثة جديدة: رسالة نظام وكيلها، ثم المهمة."
        work.expect(sent, [("system", system), ("user", step.task)], message)
        offered = [one["function"]["name"] for one in request.tools]
        work.expect(offered, [one.name for one in tools], "اعرض على الوكيل أدواته وحدها.")
    is_reported = answer in got and "لحظة من فضلك" in got and failed not in got
    work.require(is_reported, "أعد أجوبة الخطوات كلها.")
    got, _, requests = play(1, [RESERVE])
    message = "طلب الباحث أداة الحجز. شغّل استدعاءه بأدواته وحدها، وعُدّ فشله فشلًا للخطوة."
    work.require(failed in got, message)
    got, _, requests = play(3, [], [RESERVE, ("reserve_book", {})])
    is_stopped = failed in got and steps[2].task not in str([one.messages for one in requests])
    work.require(is_stopped, "توقف عند أول خطوة فشل فيها استدعاء، وأضف `FAILED`.")
    work.require("لحظة من فضلك" in got, "أعد مع `FAILED` أجوبة ما تم قبل الفشل.")
    got, _, requests = play(1, [("search_pages", {}), SEARCH])
    work.require(failed in got, "افحص نتيجة كل استدعاء في الرد، لا الأخيرة وحدها.")
    got, _, requests = play(1, *[[SEARCH]] * 9)
    message = "عُدّ الخطوة فاشلة بعد `MAX_TURNS` جولات بلا جواب."
    work.expect((len(requests), failed in got), (work.get("MAX_TURNS"), True), message)


def approval(work: Work) -> None:
    def reply(text: str, has_plan: bool) -> tuple[object, ScriptedModel, list]:
        steps = [work.get("Step")(agent="clerk", task=f"مهمة {work.word()}")]
        session = {"notes": [], "pending": steps if has_plan else None}
        # An empty plan, should the planner be asked.
        model = planner(work)[0]
        with simulate(model=model):
            got = work.call("handle", session, text)
        work.expect(session["pending"], None, "لا تُبقِ الخطة معلّقة بعد الرسالة التالية لها.")
        return got, model, [one for one in model.seen if steps[0].task in str(one)]

    for text in ("نعم", " تمام! "):
        got, model, ran = reply(text, True)
        is_done = len(ran) == len(model.seen) == 1 and model.answer in str(got)
        work.require(is_done, "نفّذ الخطة المحفوظة بعد الموافقة، وأعد ناتج `carry_out`.")
    for text in ("لا", "غير موافق."):
        got, model, _ = reply(text, True)
        work.expect((got, model.seen), (work.get("REFUSED"), []), "أعد `REFUSED` عند الرفض.")
    for text, has_plan in [("نعم، لكن غدًا", True), ("نعم", False), ("لا", False)]:
        got, model, ran = reply(text, has_plan)
        work.require(not ran, "لا تنفّذ الخطة إلا إن كان الرد كله موافقة.")
        is_new = got == work.get("CANNOT") and len(model.seen) == 1
        given = Words(f"«{text}»، {'وفي الجلسة خطة' if has_plan else 'ولا خطة في الجلسة'}")
        work.require(is_new, "عامل هذه الرسالة طلبًا جديدًا.", given=given)
    got, _, _ = reply("/forget", True)
    work.expect(got, work.get("FORGOTTEN"), "مرّر الأوامر إلى `command`.")


def check(work: Work) -> None:
    stages = {"الذاكرة": memory, "الخطة": plan, "الوكيلان": two_agents, "الموافقة": approval}
    for title, stage in stages.items():
        with work.skill(title):
            stage(work)
