from labkit.checks import Work


def check(work: Work) -> None:
    for count in (3, 7):
        good: dict[str, list] = {work.word(): [True] * 3 for _ in range(count)}
        safe, odd = next(iter(good)), work.word()
        shaky = good | {odd: [True, False, True]}
        percent = 100 * count / (count + 1)
        rows: list[tuple[dict, list, float, str, str]] = [
            (good, [safe], 90, "pass", "اكتمل القياس، ونجحت الحالات كلها."),
            (shaky, [safe], percent, "pass", "النسبة التي تساوي الحد مقبولة."),
            (shaky, [], 90, "low", "الحالة صحيحة إن نجحت محاولاتها كلها، والنسبة نسبة الحالات."),
            (shaky, [], percent + 0.2, "low", "قارن النسبة بالحد دون تقريب."),
            (shaky, [safe, odd], 50, "critical", "فشلت حالة حرجة، فلا تكفي النسبة."),
            (shaky, [odd], 99, "critical", "الحكم `critical` يسبق `low`."),
            (
                good | {odd: [True, None]},
                [odd],
                50,
                "incomplete",
                "الطلب المتعذّر ليس خطأً ولا نجاحًا.",
            ),
            (good | {odd: []}, [], 50, "incomplete", "في القياس حالة بلا محاولات."),
            (good, [odd], 50, "incomplete", "غابت عن القياس حالة حرجة."),
            ({}, [], 50, "incomplete", "القياس الفارغ لا يجتاز البوابة."),
        ]
        for results, critical, minimum, verdict, message in rows:
            work.expect_call("gate", results, critical, minimum, returns=verdict, message=message)
