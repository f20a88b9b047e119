import time

import httpx

from labkit.checks import Words, Work
from labworld.clinic import KEY, URL, Clinic


def check(work: Work) -> None:
    def run(clinic: Clinic, slot: str, patient: str, attempts: int) -> tuple[object, list]:
        headers = {"Authorization": f"Bearer {KEY}"}
        client = httpx.Client(base_url=URL, headers=headers, transport=clinic)
        waits: list[float] = []
        with work.replacing(time, "sleep", waits.append):
            outcome = work.attempt("book", client, slot, patient, attempts)
        if isinstance(outcome.error, httpx.TransportError):
            raise work.failed("التقط `TransportError` بكل أنواعه، وأعد المحاولة بعده.")
        if outcome.error:
            raise work.failed("توقفت شيفرتك بخطأ.") from outcome.error
        return outcome.value, [wait for wait in waits if wait]

    booked = {"booking_id": "B1"}
    rejected, unknown = {"error": work.get("REJECTED")}, {"error": work.get("UNKNOWN")}
    told = work.random.randint(5, 15)
    cases: list[tuple[list[str], str, int, dict, list[int]]] = [
        ([], "S4", 3, booked, []),
        (["lost_reply"], "S2", 3, booked, [1]),
        (["offline", f"rate_limit={told}", "server_error"], "S7", 4, booked, [1, told, 4]),
        (["lost_reply", "unavailable=3", "timeout", "lost_reply"], "S9", 5, booked, [1, 3, 4, 8]),
        ([], "S99", 3, rejected, []),
        (["unavailable"], "S99", 4, rejected, [1]),
        (["lost_reply"] * 9, "S1", 2, unknown, [1]),
        (["server_error"] * 9, "S1", 1, unknown, []),
    ]
    for faults, slot, attempts, result, waits in cases:
        clinic, patient = Clinic(faults), work.word()
        got, waited = run(clinic, slot, patient, attempts)
        given = Words(f"Clinic({faults}), slot_id={slot!r}, attempts={attempts}")
        message = "تكرر الحجز. أرسل مع المحاولات كلها مفتاحًا واحدًا في `Idempotency-Key`."
        work.require(len(clinic.bookings) < 2, message, given=given, got=clinic.bookings)
        message = "عدد المحاولات غير صحيح. أعد العطل العابر وحده، `attempts` مرة على الأكثر."
        work.expect(len(clinic.requests), len(waits) + 1, message, given=given)
        message = "الانتظار هو `Retry-After` أو `2**attempt`، ولا انتظار بعد آخر محاولة."
        work.expect(waited, waits, message, given=given)
        message = "أعد معرّف الحجز، أو `REJECTED` عند الرفض، أو `UNKNOWN` إن نفدت المحاولات."
        work.expect(got, result, message, given=given)
        made = {(one["slot_id"], one["patient"]) for one in clinic.bookings}
        work.require(made <= {(slot, patient)}, "احجز الفترة المطلوبة للمريض المطلوب.", got=made)
    clinic = Clinic()
    twice = [run(clinic, "S3", "huda", 3)[0] for _ in range(2)]
    message = "كل استدعاء لـ `book` حجز مستقل، فاصنع له مفتاحًا جديدًا."
    work.expect(twice, [booked, {"booking_id": "B2"}], message)
