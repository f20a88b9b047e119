from labkit.checks import Work


def check(work: Work) -> None:
    for _ in range(3):
        name, other, days = work.word(), work.word(), work.random.randint(10, 99)
        line = f"يستعير {name} (الأعضاء) {days} يومًا، وتُجدَّد الاستعارة."
        eastern = str(days).translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
        for query, found, message in (
            (name, True, "الكلمة في السطر."),
            (f"{other}x", False, "الكلمة ليست في السطر."),
            ("تجدد", True, "وحّد السطر قبل أن تبحث فيه."),
            ("يَسْتَعِيرُ", True, "وحّد الاستعلام أيضًا."),
            ("الاعضاء", True, "شكل الهمزة لا يغيّر الكلمة."),
            (eastern, True, "الأرقام المشرقية والغربية سواء."),
            (f" استعارة  {name} ", True, "ابحث عن كل كلمة وحدها، بأي ترتيب."),
            (f"{name} {other}x", False, "يجب أن توجد الكلمات كلها."),
            ("(الأعضاء", True, "القوس حرف عادي."),
            ("يس.عير", False, "النقطة حرف عادي."),
            ("", False, "الاستعلام الفارغ لا يطابق شيئًا."),
            ("  ", False, "الاستعلام الفارغ لا يطابق شيئًا، ولو كان فيه مسافات."),
        ):
            work.expect(bool(work.call("matches", query, line)), found, message)
