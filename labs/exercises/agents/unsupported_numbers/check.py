from labkit.checks import Work

EASTERN = str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩٫")


def check(work: Work) -> None:
    for _ in range(3):
        a, b, c = map(str, sorted(work.random.sample(range(1000, 9999), 3)))
        part = f"{a}.{b}"
        for draft, sources, expected, message in [
            (f"العدد {a} فقط", [f"فيه {a} كتابًا"], [], "لا تذكر عددًا ورد في المصدر."),
            (f"{a} و{b}", [a, "لا عدد هنا", b], [], "ابحث في المصادر كلها، كلٌّ على حدة."),
            (a, [f"الرف {a}", f"{b} كتابًا"], [], "لا تلصق آخر مصدر بأول الذي بعده."),
            (f"{c} ثم {a} ثم {c}", [b], [c, a], "أعد الأعداد بترتيبها ومن غير تكرار."),
            (f"العدد {a[1:3]}", [a], [a[1:3]], "قارن العدد كاملًا."),
            (f"{a} و{b}".translate(EASTERN), [a], [b], "حوّل الأرقام المشرقية في المسوّدة."),
            (part, [part.translate(EASTERN)], [], "حوّل الأرقام المشرقية في المصادر أيضًا."),
            (f"السعر {part}", [f"{a} و{b}"], [part], "الكسر العشري عدد واحد."),
            (f"العدد {a}.", [f"{a} كتابًا"], [], "نقطة آخر الجملة ليست من العدد."),
            (f"العدد {a}", [], [a], "إن لم توجد مصادر فكل عدد بلا سند."),
        ]:
            work.expect_call("unsupported", draft, sources, returns=expected, message=message)
