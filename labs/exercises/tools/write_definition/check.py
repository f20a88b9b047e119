from labkit.checks import Words, Work
from toolcall import validate

VERDICTS = {True: Words("يقبلها المخطط"), False: Words("يرفضها المخطط")}


def check(work: Work) -> None:
    schema = work.get("schema")
    for problem in validate(schema, {}):
        work.require(problem.keyword != "schema", f"المخطط نفسه غير صالح. {problem.message}")
    for name in ("people", "period", "projector"):
        found = schema.get("properties", {}).get(name)
        work.require(isinstance(found, dict), f"أضف الخاصية `{name}` إلى `properties`.")
        work.require(found.get("description"), f"اكتب للخاصية `{name}` وصفًا.", got=found)

    def judge(arguments: dict, accepted: bool, message: str) -> None:
        valid = not validate(schema, arguments)
        work.expect(VERDICTS[valid], VERDICTS[accepted], message, given=arguments)

    for period in ("morning", "evening"):
        booking = {"people": work.random.randint(2, 9), "period": period}
        judge(booking, True, "هذه وسائط سليمة. راجع الأنواع، ولا تجعل `projector` مطلوبة.")
        judge(booking | {"projector": True}, True, "نوع `projector` هو `boolean`.")
        judge(booking | {"projector": "نعم"}, False, "نوع `projector` هو `boolean`.")
        judge(booking | {"people": 2.5}, False, "نوع `people` هو `integer`.")
        judge(booking | {"period": "night"}, False, "احصر قيم `period` بـ `enum`.")
        for name in booking:
            rest = {key: value for key, value in booking.items() if key != name}
            judge(rest, False, f"اذكر `{name}` في القائمة `required`.")
