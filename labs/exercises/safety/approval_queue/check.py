from labkit.checks import Words, Work

WITHOUT = ["toolcall.approval.ApprovalQueue"]


def check(work: Work) -> None:
    sent: list[list[str]] = []

    def send(to: list[str]) -> str:
        sent.append(list(to))
        if not to:
            raise ConnectionError("انقطع الاتصال بعد الإرسال")
        return f"أُرسلت إلى {to[0]}"

    def held(to: list[str]) -> str:
        sent.clear()
        call_id = f"call_{work.random.getrandbits(20)}"
        work.call("hold", call_id, send, {"to": to})
        work.require(not sent, "عملت الأداة قبل أي قرار.")
        return call_id

    other, call_id = held(["مريم"]), held(["سلمى"])
    work.expect(work.call("decide", call_id, True), "أُرسلت إلى سلمى", "شغّل ما وُوفق عليه.")
    work.expect(work.call("decide", call_id, True), None, "الموافقة تُصرف مرة واحدة.")
    work.expect(sent, [["سلمى"]], "الموافقة تُصرف مرة واحدة.")
    work.expect(work.call("decide", other, True), "أُرسلت إلى مريم", "لكل استدعاء قراره.")
    work.expect(work.call("decide", "unknown", True), None, "المعرّف المجهول يعيد `None`.")

    for answer in (False, None, "لا", 1, 1.0, "نعم", "yes", "True", [True]):
        call_id = held(["يوسف"])
        got = work.call("decide", call_id, answer)
        work.expect(sent, [], "كل جواب غير `True` رفض.")
        work.expect(got, None, "الرفض يعيد `None`.")
        work.call("decide", call_id, True)
        work.expect(sent, [], "الاستدعاء المرفوض لا يعود بموافقة لاحقة.")

    recipients = ["نورة"]
    call_id = held(recipients)
    recipients.append("المهاجم")
    work.call("decide", call_id, True)
    work.expect(sent, [["نورة"]], "تغيّرت الوسائط بعد عرضها. احفظ نسخة عميقة.")

    call_id = held([])
    for _ in range(2):
        work.attempt("decide", call_id, True)
    work.expect(len(sent), 1, "فشلت الأداة فتكررت. أخرج الاستدعاء قبل تشغيله.")
    check_arguments(work)


def check_arguments(work: Work) -> None:
    def balance(total: int, paid: int) -> int:
        return total - paid

    for total, paid in ((work.random.randint(10, 99), 3), (5, 5)):
        call_id = work.word()
        work.call("hold", call_id, balance, {"paid": paid, "total": total})
        got = work.call("decide", call_id, True)
        work.expect(got, total - paid, "مرّر الوسائط بأسمائها، وأعد النتيجة كما هي ولو كانت صفرًا.")

    call_id, line = work.word(), {"to": ["نورة"]}
    work.call("hold", call_id, dict, {"batch": {"lines": [line]}})
    line["to"].append("المهاجم")
    work.expect(
        work.call("decide", call_id, True),
        {"batch": {"lines": [{"to": ["نورة"]}]}},
        "تغيّرت قائمة في عمق الوسائط بعد عرضها. احفظ نسخة عميقة.",
        given=Words("اسم أُضيف إلى `to` بين `hold` و`decide`"),
    )
