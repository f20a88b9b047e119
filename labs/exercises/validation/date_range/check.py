import json
from datetime import date, timedelta

from pydantic import ValidationError

from labkit.checks import Words, Work

VERDICTS = {True: Words("مقبولة"), False: Words("مرفوضة")}


def check(work: Work) -> None:
    read = work.get("Period").model_validate_json

    def judge(start: object, end: object, accepted: bool, message: str, *words: str) -> None:
        arguments = {"start": str(start), "end": str(end)}
        error = work.attempt(read, json.dumps(arguments)).error
        if error and not isinstance(error, ValidationError):
            raise work.failed("ارفض بـ `ValueError`، فغيره يخرج من التحقق.") from error
        work.expect(VERDICTS[not error], VERDICTS[accepted], message, given=arguments)
        faults = error.errors() if isinstance(error, ValidationError) else []
        said = " ".join(f"{fault['loc']} {fault['msg']}" for fault in faults)
        for word in words:
            work.require(
                word in said, f"اذكر `{word}` في رسالتك.", given=arguments, got=Words(said)
            )

    for wrong in ("غدًا", "2027-02-30"):
        judge(wrong, wrong, False, "هذا ليس تاريخًا. اجعل النوع `date`.")
        judge(wrong, "2027-03-02", False, "هذا ليس تاريخًا. اجعل النوع `date`.")
        judge("2027-02-20", wrong, False, "هذا ليس تاريخًا. اجعل النوع `date`.")
    anywhere = date(2027, 1, 1) + timedelta(work.random.randrange(365))
    for start in (anywhere, date(2027, 1, 31), date(2027, 12, 25), date(2028, 2, 10)):
        judge(start, start + timedelta(9), True, "هذه مدة سليمة.")
        judge(start, start, True, "تساوي البداية والنهاية مقبول.")
        judge(start, start + timedelta(31), True, "فرق 31 يومًا مقبول.")
        judge(start, start - timedelta(1), False, "ارفض النهاية التي تسبق البداية.", "end")
        judge(start, start + timedelta(32), False, "ارفض ما زاد على 31 يومًا.", "end", "31")
        judge(start, start + timedelta(370), False, "ارفض ما زاد على 31 يومًا.", "end", "31")
