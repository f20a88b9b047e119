from labkit.checks import Work

YES = ["نعم", "أجل", " تمام. ", "ايوه!", "موافق", ".نعم", "موافق !"]
NO = ["لا", "غير موافق", "لأ!"]
OTHER = ["نعم، لكن ليس اليوم", "أجله إلى الغد", "لا أعرف", "ما ساعات العمل؟"]


def try_reply(work: Work, text: str, pending: dict | None, proposed: dict | None = None) -> None:
    earlier = {"role": "assistant", "content": "هل تؤكد؟"}
    session: dict = {"messages": [earlier], "pending": pending}
    acted, asked = [], []
    done, answer = f"تم {work.word()}", f"جواب {work.word()}"

    def act(**arguments: object) -> str:
        acted.append(arguments)
        return done

    def ask(given: dict, words: str) -> str:
        asked.append(words)
        if proposed:
            given["pending"] = proposed
        return answer

    got = work.call("handle", session, text, act, ask)
    added = []
    if pending is not None and text in YES:
        message = "نفّذ الفعل المعلّق مرة واحدة بوسائطه، وقارن الرد بعد تنظيف طرفيه."
        work.expect(acted, [pending], message)
    else:
        work.expect(acted, [], "لا تنفّذ شيئًا إلا بعد موافقة صريحة هي الرد كله.")
    if pending is not None and text not in OTHER:
        work.expect(asked, [], "لا تسأل النموذج عن موافقة أو رفض.")
        expected = done if text in YES else work.get("REFUSED")
        work.expect(got, expected, "أعد ناتج الفعل عند الموافقة، و`REFUSED` عند الرفض.")
        added = [{"role": "user", "content": text}, {"role": "assistant", "content": got}]
    else:
        work.expect((got, asked), (answer, [text]), "مرّر الرسالة إلى `ask`، وأعد ناتجها.")
    message = "أضف رد المستخدم وجوابك إلى التاريخ، عند الموافقة والرفض فقط."
    work.expect(session["messages"], [earlier, *added], message)
    message = "أبقِ الفعل الجديد الذي وضعته `ask`." if proposed else "امحُ الفعل المعلّق بعد أي رد."
    work.expect(session.get("pending"), proposed, message)


def check(work: Work) -> None:
    for text in YES + NO + OTHER:
        try_reply(work, text, {work.word(): work.random.randrange(100)})
        try_reply(work, text, None)
    try_reply(work, "نعم", {})
    try_reply(work, OTHER[-1], {"booking_id": 1}, proposed={"booking_id": 2})

    def broken(**arguments: object) -> str:
        raise TimeoutError("لم يردّ الخادم")

    session = {"messages": [], "pending": {"booking_id": 7}}
    work.attempt("handle", session, "نعم", broken, lambda *_: "")
    work.expect(session.get("pending"), None, "امحُ الفعل قبل تنفيذه، فقد ترفع `act` استثناءً.")
