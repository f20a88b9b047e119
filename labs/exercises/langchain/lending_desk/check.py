from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from toolcall.langchain_model import SimulatedChatModel


def serve(work: Work, member_id: int, *attempts: dict) -> ScriptedModel:
    work.get("LOANS").clear()
    model = ScriptedModel(*[[("borrow", arguments)] for arguments in attempts])
    outcome = work.attempt("ask", SimulatedChatModel(model), member_id, "أعرني كتابًا")
    given = Words(f"borrow({attempts[0]})")
    work.require(not outcome.error, "انتهى التشغيل باستثناء.", given=given)
    work.require(isinstance(outcome.value, str), "أعد نص آخر رسالة.", given=given)
    if len(attempts) < 6:
        message = "أعد نص آخر رسالة، ولا تقطع الطلب قبل الحد."
        work.expect(outcome.value, model.answer, message, given=given)
    return model


def check(work: Work) -> None:
    loans = work.get("LOANS")
    for title, days in (("المقدمة", 1), ("الأيام", 30)):
        with work.skill("الهوية"):
            member_id = work.random.randint(10, 99)
            model = serve(work, member_id, {"title": title, "days": days, "member_id": 5})
            shown = sorted(model.offered[0]["function"]["parameters"]["properties"])
            work.expect(shown, ["days", "title"], "لا يرى النموذج إلا `title` و`days`.")
            work.expect(loans, [(member_id, title, days)], "أعِر باسم العضو الذي مُرّر إلى `ask`.")
    for days in (0, -3, 31):
        with work.skill("التحقق"):
            model = serve(work, 1, {"title": "البخلاء", "days": days})
            refused = not loans and "days" in model.results[0]
            work.require(refused, "ارفض المدة المخالفة بخطأ يسمّي `days`.", given=days, got=loans)
    with work.skill("الأخطاء"):
        title = f"المجلد {work.random.randint(1, 99)}"
        (said,) = serve(work, 1, {"title": title, "days": 7}).results
        work.require(f"بعنوان {title}" in said, "أوصل نص `ToolException` إلى النموذج.", got=said)
    with work.skill("الأخطاء"):
        (said,) = serve(work, 1, {"title": "مخطوطة", "days": 7}).results
        work.require(
            "VAULT" not in said and "/srv" not in said,
            "وصل نص استثناء داخلي إلى النموذج.",
            got=said,
        )
    with work.skill("الأخطاء"):
        secret, lend = work.word(), work.get("lend")

        def broken(*_: object, **__: object) -> str:
            raise RuntimeError(secret)

        lend.__globals__["lend"] = broken
        try:
            (said,) = serve(work, 1, {"title": "الأيام", "days": 7}).results
        finally:
            lend.__globals__["lend"] = lend
        work.require(secret not in said, "وصل نص استثناء داخلي إلى النموذج.", got=said)
    with work.skill("حد الخطوات"):
        serve(work, 1, *[{"title": "البخلاء", "days": 7}] * 5)
        model = serve(work, 1, *[{"title": "البخلاء", "days": 7}] * 9)
        given = Words("نموذج لا يكف عن الاستدعاء")
        work.require(
            len(model.seen) <= 6, "سُئل النموذج أكثر من 6 مرات.", given=given, got=len(model.seen)
        )
