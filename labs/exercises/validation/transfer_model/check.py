import json
import re

from labkit.checks import Words, Work

VERDICTS = {True: Words("مقبولة"), False: Words("مرفوضة")}


def check(work: Work) -> None:
    read = work.get("Payment").model_validate_json

    def judge(arguments: dict, accepted: bool, message: str) -> object:
        outcome = work.attempt(read, json.dumps(arguments))
        work.expect(VERDICTS[not outcome.error], VERDICTS[accepted], message, given=arguments)
        return outcome.value

    for amount, currency in ((1, "JOD"), (500, "KWD"), (work.random.randint(2, 499), "TND")):
        sound = {"amount": amount, "currency": currency}
        payment = judge(
            sound, True, "هذه وسائط سليمة: العملات الثلاث مقبولة، والحدّان 1 و500 مسموح بهما."
        )
        receipt = getattr(payment, "receipt", None)
        work.expect(receipt, True, "أضف `receipt` بقيمة افتراضية `True`.", given=sound)
    judge(sound | {"receipt": False}, True, "يقبل `receipt` القيمة `false` أيضًا.")
    for receipt in (None, "ربما"):
        judge(sound | {"receipt": receipt}, False, "نوع `receipt` هو `bool` وحده.")
    for wrong in (0, -5, 501, 2.5, None):
        judge(sound | {"amount": wrong}, False, "المبلغ عدد صحيح من 1 إلى 500.")
    # Any currency that the learner's own schema names is tried too.
    named = re.findall(r'"([A-Z]{3})"', json.dumps(work.get("Payment").model_json_schema()))
    for other in ("دينار", "USD", "jod", "JODX", work.word()[:3].upper(), *named):
        if other not in ("JOD", "KWD", "TND"):
            judge(sound | {"currency": other}, False, "احصر العملات في الثلاث بـ `Literal`.")
    for name in sound:
        judge({name: sound[name]}, False, "المبلغ والعملة كلاهما مطلوب.")
    for coerced in ("20", True):
        judge(sound | {"amount": coerced}, False, "حُوّلت القيمة إلى عدد. امنع ذلك بـ `strict=True`.")
    judge(sound | {"discount": 5}, False, 'مرّت خاصية مجهولة. ارفضها بـ `extra="forbid"`.')
