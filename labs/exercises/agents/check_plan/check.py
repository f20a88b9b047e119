from labkit.checks import Work


def check(work: Work) -> None:
    for limit in (4, 7):
        tools = [work.word(), work.word()]
        good = [{"tool": tools[0], "task": f"مهمة {work.word()}"} for _ in range(limit)]
        other = {**good[0], "tool": tools[1]}
        unknown, blank = {**good[0], "tool": work.word()}, {**good[0], "task": "  "}
        for steps, expected, message in [
            (good[:1], [], "أعد قائمة فارغة للخطة السليمة."),
            ([*good[:2], other], [], "لا تتكرر الخطوة إلا إن تطابقت أداتها ومهمتها معًا."),
            (good, [], "اقبل الخطة التي عدد خطواتها `max_steps` تمامًا."),
            ([], ["size"], "ارفض الخطة الفارغة."),
            ([*good, unknown], ["size"], "أعد عيب الحجم وحده إن طالت الخطة."),
            ([good[0], unknown], ["2: tool"], "اذكر الأداة المجهولة، وعُدّ الخطوات من 1."),
            ([blank], ["1: task"], "ارفض المهمة التي ليس فيها إلا مسافات."),
            ([*good[:2], dict(good[0])], ["3: repeated"], "اذكر الخطوة التي تكرر أي خطوة قبلها."),
            ([unknown, good[1], blank], ["1: tool", "3: task"], "اجمع عيوب الخطوات كلها."),
            ([{**unknown, "task": ""}] * 2, ["1: tool", "2: tool"], "اذكر للخطوة أول عيب فقط."),
        ]:
            work.expect_call("problems", steps, tools, limit, returns=expected, message=message)
