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
        described = str(found.get("description") or "").strip()
        work.require(described, f"اكتب للخاصية `{name}` وصفًا.", got=found)

    def judge(arguments: dict, accepted: bool, message: str) -> None:
        valid = not validate(schema, arguments)
        work.expect(VERDICTS[valid], VERDICTS[accepted], message, given=arguments)

    for period in ("morning", "evening"):
        booking = {"people": work.random.randint(2, 9), "period": period}
        judge(booking, True, "هذه وسائط سليمة. راجع الأنواع، ولا تجعل `projector` مطلوبة.")
        for projector in (True, False, "نعم", 1, None):
            accepted = isinstance(projector, bool)
            judge(booking | {"projector": projector}, accepted, "نوع `projector` هو `boolean`.")
        for people in (2.5, "4", None):
            judge(booking | {"people": people}, False, "نوع `people` هو `integer`.")
        listed = schema["properties"]["period"].get("enum", [])
        for other in (work.word(), f"late {period}", period.title(), 1, None, *listed):
            if other not in ("morning", "evening"):
                judge(
                    booking | {"period": other}, False, "احصر قيم `period` في الفترتين بـ `enum`."
                )
        for name in booking:
            rest = {key: value for key, value in booking.items() if key != name}
            judge(rest, False, f"اذكر `{name}` في القائمة `required`.")
