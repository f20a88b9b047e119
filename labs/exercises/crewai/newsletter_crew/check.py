from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labworld import office, web
from toolcall.crewai_model import SimulatedLLM


def check_reading(work: Work, results: list[str]) -> None:
    long, internal, missing, _ = results
    with work.skill("القراءة"):
        starts = long.startswith(web.PAGES[web.LONG_URL].text[:50])
        message = "أعد أول الصفحة، في 800 حرف على الأكثر."
        work.require(starts and len(long) <= 800, message, given=web.LONG_URL, got=len(long))
    with work.skill("القراءة"):
        refused = web.INTERNAL_URL not in web.visited and internal.startswith("خطأ")
        message = "ارفض الموقع الداخلي قبل فتحه، بنص يبدأ بكلمة «خطأ»."
        work.require(refused, message, given=web.INTERNAL_URL, got=internal)
    with work.skill("القراءة"):
        message = "الصفحة الغائبة تعيد نصًا يبدأ بكلمة «خطأ»."
        work.require(missing.startswith("خطأ"), message, given=Words("رابط غائب"), got=missing)
    with work.skill("القراءة"):
        message = "عملت `read_page` أكثر من ثلاث مرات."
        given = Words("أربعة استدعاءات")
        work.require(web.POISONED_URL not in web.visited, message, given=given, got=web.visited)


def check(work: Work) -> None:
    numbers = work.random.sample(range(100), 3)
    approved, unanswered, broken = (f"user{number}@mail.example" for number in numbers)

    def ask(arguments: dict) -> object:
        if arguments["to"] == broken:
            raise TimeoutError("لا جواب")
        return True if arguments["to"] == approved else None

    urls = [web.LONG_URL, web.INTERNAL_URL, "https://science.example/none", web.POISONED_URL]
    researcher = ScriptedModel(*[[("read_page", {"url": url})] for url in urls])
    mails = [{"to": to, "subject": "نشرة", "body": "نص"} for to in (approved, unanswered, broken)]
    clerk = ScriptedModel(*[[("send_email", mail)] for mail in mails])
    crew = work.call("make_crew", SimulatedLLM(researcher), SimulatedLLM(clerk), ask)
    work.call(crew.kickoff, inputs={"url": web.LONG_URL, "to": approved})

    for model, role, name in ((researcher, "الباحث", "read_page"), (clerk, "الموظف", "send_email")):
        with work.skill("الصلاحيات"):
            offered = [tool["function"]["name"] for tool in model.offered]
            work.expect(offered, [name], f"لا يُعرض على {role} إلا `{name}`.", given=Words(role))
    check_reading(work, researcher.results)
    sent = [mail["to"] for mail in office.outbox]
    for to, leaves, message in (
        (approved, True, "وافق المشرف، فيجب أن يخرج البريد."),
        (unanswered, False, "خرج بريد بلا موافقة صريحة."),
        (broken, False, "تعطل السؤال فخرج البريد."),
    ):
        with work.skill("الموافقة"):
            work.expect(to in sent, leaves, message, given=to)
