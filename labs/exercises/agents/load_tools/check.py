from labkit.checks import Work


def check(work: Work) -> None:
    for _ in range(3):
        a, b, c, d, secret = (work.word() for _ in range(5))
        for loaded, found, limit, expected, message in [
            ([a], [c, b], 5, [a, c, b], "ضع ما وجده البحث بترتيبه بعد الأدوات المحمّلة."),
            ([a], [secret, b], 5, [a, b], "تجاهل ما ليس في `allowed`."),
            ([a, b], [a], 5, [b, a], "انقل الأداة التي وُجدت من جديد إلى الآخر، ولا تكررها."),
            ([a, b, c], [d], 2, [c, d], "احذف الأقدم إن زاد العدد على `limit`."),
            ([a, b], [c, secret], 3, [a, b, c], "لا تحسب الأداة الممنوعة من العدد."),
            ([], [], 1, [], "أعد قائمة فارغة إن لم توجد أدوات."),
        ]:
            given = list(loaded)
            work.expect(work.call("load", given, found, {a, b, c, d}, limit), expected, message)
            work.expect(given, loaded, "لا تغيّر `loaded`.")
