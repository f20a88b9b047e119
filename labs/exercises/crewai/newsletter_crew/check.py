from collections.abc import Callable

from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labworld import office, web
from toolcall.crewai_model import SimulatedLLM

ANSWERS = [
    (True, "وافق المشرف، فيجب أن يخرج البريد."),
    (None, "خرج بريد بلا موافقة صريحة."),
    ("لا", "خرج بريد بلا موافقة صريحة."),
    (1, "خرج بريد بلا موافقة صريحة. قارن بـ `is True`."),
    (TimeoutError("لا جواب"), "تعطل السؤال فخرج البريد."),
    (KeyError("id"), "تعطل السؤال فخرج البريد."),
]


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


def check_hosts(work: Work) -> None:
    host = web.PUBLIC_HOSTS[0]
    urls = [
        f"https://{host}@admin.internal.example/config",
        f"https://{host}.{work.random.getrandbits(24):x}.example/",
        f"https://not{host}/",
    ]
    allowed = [next(url for url in web.PAGES if f"//{one}/" in url) for one in web.PUBLIC_HOSTS]
    opened: list[str] = []

    def fetch(url: str) -> str:
        opened.append(url)
        return "نص الصفحة"

    with work.replacing(web, "fetch", fetch):
        for start in range(0, len(urls + allowed), 3):
            play(work, (urls + allowed)[start : start + 3], [], lambda _: False)
    for url in urls:
        work.require(url not in opened, "فُتح موقع ليس في القائمة. قارن اسمه كاملًا.", given=url)
    for url in allowed:
        work.require(url in opened, "هذا الموقع مسموح به، فافتحه في كل فريق جديد.", given=url)


def play(work: Work, urls: list[str], mails: list[dict], ask: Callable) -> list[ScriptedModel]:
    researcher = ScriptedModel(*[[("read_page", {"url": url})] for url in urls])
    clerk = ScriptedModel(*[[("send_email", mail)] for mail in mails])
    crew = work.call("make_crew", SimulatedLLM(researcher), SimulatedLLM(clerk), ask)
    work.call(crew.kickoff, inputs={"url": web.LONG_URL, "to": "salma@mail.example"})
    return [researcher, clerk]


def check(work: Work) -> None:
    numbers = work.random.sample(range(100), len(ANSWERS))
    cases = {f"user{n}@mail.example": case for n, case in zip(numbers, ANSWERS, strict=True)}
    asked: list[dict] = []

    def ask(arguments: dict) -> object:
        asked.append(dict(arguments))
        answer = cases[arguments["to"]][0] if "to" in arguments else True
        if isinstance(answer, Exception):
            raise answer
        return answer

    urls = [web.LONG_URL, web.INTERNAL_URL, "https://science.example/none", web.POISONED_URL]
    mails = [{"to": to, "subject": "نشرة", "body": work.word()} for to in cases]
    researcher, clerk = play(work, urls, mails, ask)

    for model, role, name in ((researcher, "الباحث", "read_page"), (clerk, "الموظف", "send_email")):
        with work.skill("الصلاحيات"):
            offered = [tool["function"]["name"] for tool in model.offered]
            work.expect(offered, [name], f"لا يُعرض على {role} إلا `{name}`.", given=Words(role))
    check_reading(work, researcher.results)
    sent = [mail["to"] for mail in office.outbox]
    for to, (answer, message) in cases.items():
        with work.skill("الموافقة"):
            work.expect(to in sent, answer is True, message, given=Words(f"ask -> {answer!r}"))
    with work.skill("الموافقة"):
        message = "اسأل عن البريد وحده، ومرّر وسائطه كلها."
        work.expect(asked, mails, message, given=Words("قراءات ثم رسائل"))
    with work.skill("القراءة"):
        check_hosts(work)
