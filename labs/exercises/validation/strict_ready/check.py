from labkit.checks import Words, Work
from toolcall import validate
from toolcall.formats import strict_problems

VERDICTS = {True: Words("مقبولة"), False: Words("مرفوضة")}


def check(work: Work) -> None:
    schema = work.get("schema")
    for problem in validate(schema, {}):
        work.require(problem.keyword != "schema", problem.message)
    for problem in strict_problems(schema, "chat"):
        raise work.failed(f"ما زال المخطط يخالف الوضع الصارم. {problem.message}")

    def judge(accepted: bool, message: str, **changes: object) -> None:
        city = work.random.choice(["صفاقس", "حلب", "نزوى"])
        values = {"title": "الأيام", "note": "بعد العصر", "city": city, "floor": 2} | changes
        address = {name: values.pop(name) for name in ("city", "floor")}
        arguments = {"address": address} | values
        valid = not validate(schema, arguments)
        work.expect(VERDICTS[valid], VERDICTS[accepted], message, given=arguments)

    judge(True, "هذه وسائط سليمة، فلا تحذف خاصية ولا تغيّر نوعها.")
    for name in ("note", "floor"):
        judge(True, f"كانت `{name}` اختيارية، فاسمح لها بـ `null`.", **{name: None})
    for name, own in (("title", str), ("note", str), ("city", str), ("floor", int)):
        others: tuple[object, ...] = (2.5, 3, "ثلاثة", True, [], {})
        for other in others:
            if type(other) is not own:
                judge(False, f"أبقِ نوع `{name}` الأصلي، ولا تقبل معه هذه القيمة.", **{name: other})
    for name in ("title", "city", "address"):
        judge(False, f"الخاصية `{name}` مطلوبة حقًا، فلا تقبل `null`.", **{name: None})
