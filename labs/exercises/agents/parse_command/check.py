from labkit.checks import Work


def check(work: Work) -> None:
    def expect(text: str, wanted: tuple[str, str] | None, message: str) -> None:
        got = work.call("parse", text)
        work.expect(tuple(got) if isinstance(got, list) else got, wanted, message)

    for name in (work.word(), work.word(), "خطة"):
        rest = f"اقرأ  {work.word().upper()}/a.txt\nثم لخّصه"
        expect(f"/{name}", (name, ""), "أعد اسم الأمر، ونصًا فارغًا إن لم يتبعه شيء.")
        expect(f"/{name.title()}", (name, ""), "أعد الاسم بحروف صغيرة.")
        expect(f"/{name} {rest}", (name, rest), "أعد ما بعد الاسم كما كُتب.")
        for gap in ("\n", "   "):
            message = "ينتهي الاسم بمسافة أو سطر جديد، ولا يدخل هذا الفراغ في `rest`."
            expect(f"/{name}{gap}{rest}", (name, rest), message)
        for edge in (" ", "\u200f", "\u200e \n"):
            expect(f"{edge}/{name}{edge}", (name, ""), "احذف حروف `EDGES` من الطرفين.")
        for text in (f"/{name}/notes.txt", f"/ {name}", f"//{name}", "/", "/12"):
            expect(text, None, "ليس هذا أمرًا: يلي الشرطةَ اسم من حروف فقط.")
        for text in (name, f"اكتب /{name}", "", " "):
            expect(text, None, "لا يكون الأمر إلا في أول الرسالة.")
