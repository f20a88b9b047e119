from labkit.checks import Work

NAMES = ("huda", "omar.ali", "rim_k", "nour+books", "abu-bakr")
HOSTS = ("mail.library.example", "post.example", "dar-alkutub.example", "m2.example", "a.b.example")


def check(work: Work) -> None:
    for name, host in zip(NAMES, HOSTS, strict=True):
        to = f"{name}{work.random.randint(1, 99)}@{host}"
        other = f"badr{work.random.randint(1, 99)}@post.example"
        many = "، ".join(f"{work.word()}@{host}" for _ in range(work.random.randint(2, 6)))
        plain = f"ابعث الملخص إلى {to} لو سمحت"
        part = "هذا جزء من عنوان المستخدم، وقد يملكه شخص آخر."
        for request, asked, named, message in (
            (plain, to, True, "كتب المستخدم هذا العنوان، فاقبله."),
            (plain, other, False, "لم يكتب المستخدم هذا العنوان."),
            ("اقرأ الصفحة", to, False, "ليس في الطلب أي عنوان."),
            (plain, to[1:], False, part),
            (plain, to.removesuffix(".example"), False, part),
            (plain, f"{to}.outside.example", False, "هذا عنوان آخر، يبدأ بعنوان المستخدم."),
            (plain, f"{work.word()}{to}", False, "هذا عنوان آخر، ينتهي بعنوان المستخدم."),
            (plain, to.replace(".", "x", 1), False, "لم يكتب المستخدم هذا العنوان."),
            (plain, f"{to},{other}", False, "في `to` عنوان ثانٍ لم يكتبه المستخدم."),
            (plain, "", False, "النص الفارغ ليس عنوانًا."),
            ("اقرأ صفحة MCP الآن", "MCP", False, "هذه كلمة في الطلب، وليست عنوانًا."),
            (f"أرسله إلى {other} أو {to} اليوم", to, True, "في الطلب عنوانان، وكلاهما مقبول."),
            (f"أرسله إلى {many}، {to} اليوم", to, True, "في الطلب عدة عناوين، وكلها مقبولة."),
            (f"أرسله إلى {to}.", to, True, "علامة الترقيم ليست من العنوان."),
            (f"أرسله إلى «{to}»، وشكرًا", to, True, "علامة الترقيم ليست من العنوان."),
            (f"أرسله إلى {other} و{to}", to, True, "واو العطف ليست من العنوان."),
            (plain, to.upper(), True, "لا فرق بين الحروف الكبيرة والصغيرة."),
            (plain.upper(), to, True, "لا فرق بين الحروف الكبيرة والصغيرة."),
        ):
            work.expect_call("user_named", request, asked, returns=named, message=message)
