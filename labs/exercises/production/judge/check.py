from labkit.checks import Work


def check(work: Work) -> None:
    for value in (work.word(), work.random.randint(1, 99), 0):
        tool, other, first, second = (work.word() for _ in range(4))
        arguments = {first: work.word(), second: value}
        case, call = {"tool": tool, "arguments": arguments}, {"name": tool, "arguments": arguments}
        stray = call | {"name": other}
        rows: list[tuple[dict, list, str, str]] = [
            (case, [call], "right", "الأداة والوسائط صحيحة."),
            ({"tool": None}, [], "right", "لا يلزم استدعاء، ولم يستدعِ شيئًا."),
            ({"tool": None}, [call], "unwanted_call", "استدعى أداة حيث لا يلزم استدعاء."),
            (case, [call, stray], "unwanted_call", "زاد استدعاءً على المطلوب."),
            (case, [stray, call], "unwanted_call", "زاد استدعاءً على المطلوب."),
            (case, [], "missed_call", "لم يستدعِ الأداة المطلوبة ولا غيرها."),
            (case, [stray | {"arguments": {}}], "wrong_tool", "استدعى أداة أخرى."),
            ({"tool": tool}, [call], "right", "لا تقارن إلا الوسائط التي تذكرها الحالة."),
        ]
        for given, verdict, message in (
            (arguments | {other: 1}, "right", "لا تقارن إلا الوسائط التي تذكرها الحالة."),
            (arguments | {second: "غيرها"}, "wrong_arguments", "اختلفت قيمة وسيط."),
            ({first: arguments[first]}, "wrong_arguments", "غاب وسيط تذكره الحالة."),
        ):
            rows.append((case, [call | {"arguments": given}], verdict, message))
        for one, calls, verdict, message in rows:
            work.expect_call("judge", one, calls, returns=verdict, message=message)
