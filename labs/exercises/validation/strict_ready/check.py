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
        arguments = values | {"address": address}
        valid = not validate(schema, arguments)
        work.expect(VERDICTS[valid], VERDICTS[accepted], message, given=arguments)

    judge(True, "هذه وسائط سليمة، فلا تحذف خاصية ولا تغيّر نوعها.")
    for name in ("note", "floor"):
        judge(True, f"كانت `{name}` اختيارية، فاسمح لها بـ `null`.", **{name: None})
        judge(False, f"أبقِ نوع `{name}` الأصلي بجانب `null`.", **{name: 2.5})
    for name in ("title", "city"):
        judge(False, f"الخاصية `{name}` مطلوبة حقًا، فلا تقبل `null`.", **{name: None})
