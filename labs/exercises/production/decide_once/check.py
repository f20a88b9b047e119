import asyncio
import sqlite3
from contextlib import closing
from typing import Any

from labkit.checks import Words, Work


def check(work: Work) -> None:
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE approvals (id, user, slot_id, status, booking_id)")
        judge(work, db)


def judge(work: Work, db: sqlite3.Connection) -> None:
    user, story = work.word(), list[str]()
    sent: list[tuple[str, str]] = []
    bookings: dict[str, str] = {}
    losses: list[Exception] = []

    async def book(slot_id: str, key: str) -> str:
        sent.append((slot_id, key))
        booking = bookings.setdefault(key, f"B{len(bookings) + 1}")
        await asyncio.sleep(0)
        if losses:
            raise losses.pop()
        return booking

    def propose(slot_id: str) -> str:
        name = work.word()
        with db:
            db.execute("INSERT INTO approvals VALUES (?,?,?,'pending',NULL)", (name, user, slot_id))
        story.clear()
        sent.clear()
        return name

    def expect(name: str, decisions: list[bool], result: str, message: str, by: str = user) -> None:
        async def together() -> list[Any]:
            decide = work.get("decide")
            return await asyncio.gather(*(decide(db, by, name, one, book) for one in decisions))

        words = " مع ".join("موافقة" if one else "رفض" for one in decisions)
        story.append(words if by == user else f"{words} من مستخدم آخر")
        got = work.call(together)
        work.expect(got, [result] * len(decisions), message, given=Words("، ثم ".join(story)))

    final = "القرار الأول نهائي، فأعد نتيجته لكل قرار بعده."
    name = propose("S7")
    for decision in (False, True):
        expect(name, [decision], "not_found", "أعد `not_found` لطلب ليس له.", by=work.word())
    expect(work.word(), [True], "not_found", "أعد `not_found` لطلب غير موجود.")
    story.pop()
    expect(name, [True], "B1", "قرار مستخدم آخر لا يغيّر الطلب، وموافقة صاحبه تحجز.")
    expect(name, [True], "B1", final)
    expect(name, [False], "B1", final)
    message = "احجز الفترة المحفوظة، ولا تستدعِ `book` بعد أن تعرف معرّف الحجز."
    work.expect([slot for slot, _ in sent], ["S7"], message, given=Words("، ثم ".join(story)))

    name = propose("S2")
    expect(name, [False], "refused", "أعد `refused` عند الرفض.")
    expect(name, [True], "refused", final)
    work.expect(sent, [], "لا تحجز بعد الرفض.")

    expect(propose("S7"), [True], "B2", "لكل طلب موافقة مفتاح يخصّه.")
    name, losses[:] = propose("S9"), [TimeoutError()]
    error = work.attempt("decide", db, user, name, True, book).error
    work.require(isinstance(error, TimeoutError), "دع استثناء `book` يخرج.")
    story.append("موافقة ضاع رد حجزها")
    expect(name, [True], "B3", "أكمل الحجز الذي انقطع، بالمفتاح نفسه.")
    expect(propose("S4"), [True, False, True], "B4", "سجّل القرار قبل أن تنتظر `book`.")
