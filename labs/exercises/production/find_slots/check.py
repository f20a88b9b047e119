import httpx

from labkit.checks import Words, Work
from labworld.clinic import KEY, URL, Clinic

FIELDS = ("id", "doctor", "starts")
# How many slots, which are full, the page's size, the limit, the pages needed, and `more`.
CASES = [
    (3, (), 4, 5, 1, False),
    (10, (), 4, 6, 2, True),
    (10, (0, 1, 2, 3, 5), 4, 5, 3, False),
    (7, (), 4, 6, 2, True),
    (12, (), 3, 3, 1, True),
    (40, range(38), 2, 2, 5, True),
]


def check(work: Work) -> None:
    def run(clinic: Clinic, specialty: str, limit: int) -> object:
        headers = {"Authorization": f"Bearer {KEY}"}
        client = httpx.Client(base_url=URL, headers=headers, transport=clinic)
        outcome = work.attempt("find_slots", client, specialty, limit)
        if isinstance(outcome.error, httpx.HTTPError):
            raise work.failed("خرج استثناء من الأداة. أعد مكانه خطأً نصه `UNAVAILABLE`.")
        if outcome.error:
            raise work.failed("توقفت شيفرتك بخطأ.") from outcome.error
        return outcome.value

    for count, full, size, limit, pages, more in CASES:
        clinic, specialty = Clinic(page_size=size), f"أنف & أذن {work.word()}"
        extra = {"specialty": specialty, work.word(): "حقل جديد"}
        clinic.slots = [
            clinic.slots[0] | extra | {"id": work.word(), "seats": int(place not in full)}
            for place in range(count)
        ]
        got = run(clinic, specialty, limit)
        given = Words(
            f"الفترات {count}، والممتلئ منها {len(full)}، وفي الصفحة {size}، والحد {limit}"
        )
        asked = {request.url.params.get("specialty") for request in clinic.requests}
        work.expect(asked, {specialty}, "أرسل التخصص في `params` مع كل صفحة.")
        if not (isinstance(got, dict) and isinstance(got.get("slots"), list)):
            raise work.failed("أعد قاموسًا فيه القائمة `slots`.", given=given)
        shapes = all(set(slot) == set(FIELDS) for slot in got["slots"])
        work.require(shapes, "أبقِ الحقول الثلاثة وحدها، ولو أضافت الخدمة غيرها.", given=given)
        work.require(
            len(clinic.requests) <= pages,
            "لا تطلب صفحة بعد أن يجتمع `limit`، ولا أكثر من `MAX_PAGES` صفحات.",
            given=given,
            expected=pages,
            got=len(clinic.requests),
        )
        free = [slot for slot in clinic.slots[: pages * size] if slot["seats"]]
        wanted = [{name: slot[name] for name in FIELDS} for slot in free[:limit]]
        message = "اتبع الصفحات، وأعد أول `limit` من الفترات الشاغرة."
        work.expect(got["slots"], wanted, message, given=given)
        message = "`more` تقول هل تركت فترة شاغرة أو صفحة لم تطلبها."
        work.expect(got.get("more"), more, message, given=given)

    got = run(Clinic(), work.word(), 5)
    told = isinstance(got, dict) and "أسنان، عيون" in str(got.get("error"))
    work.require(told, "عند الحالة 422 أعد خطأً فيه الحقل `message` من رد الخدمة.")
    unavailable = {"error": work.get("UNAVAILABLE")}
    message = "عند هذا الفشل أعد خطأً نصه `UNAVAILABLE`، ولا شيء معه."
    for faults in (["timeout"], ["offline"], ["rate_limit"], ["ok", "server_error"]):
        clinic = Clinic(faults + faults[-1:] * 9)
        work.expect(run(clinic, "عيون", 9), unavailable, message, given=faults)
    work.expect(run(Clinic(key="other"), "عيون", 5), unavailable, message, given=Words("401"))
