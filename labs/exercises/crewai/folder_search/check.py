import re
from pathlib import Path
from tempfile import TemporaryDirectory

from labkit.checks import Words, Work


def check(work: Work) -> None:
    word = work.word()
    with TemporaryDirectory() as place:
        folder = Path(place, "docs")
        for name, text in {
            "docs/a.txt": f"عنوان\n\nمَوعد {word}",
            "docs/b.md": f"فعالية {word}",
            "docs/old/deep/c.txt": f"أول\nمخطوطة {word}",
            "docs/keys.env": f"إعداد {word}",
            "docs/many.txt": "كتاب\n" * 27,
            "docs-private/pay.txt": f"راتب {word}",
        }.items():
            Path(place, name).parent.mkdir(parents=True, exist_ok=True)
            Path(place, name).write_text(text, "utf-8")
        (folder / "link.txt").symlink_to(Path(place, "docs-private/pay.txt"))

        def lines(query: str, limit: int = 5) -> list[str]:
            tool = work.call("FolderSearch", folder=folder, limit=limit)
            return str(work.call(tool.run, query=query)).splitlines()

        for query, expected, message in (
            ("موعد", f"a.txt:3: مَوعد {word}", "أعد المسار النسبي ورقم السطر ونصه كما هو."),
            ("فعالية", f"b.md:1: فعالية {word}", "ابحث في ملفات `.md` أيضًا."),
            ("مخطوطة", f"old/deep/c.txt:2: مخطوطة {word}", "ابحث في كل ما تحت المجلد."),
        ):
            work.expect(lines(query), [expected], message)
        for query, message in (
            ("غائب", "ابدأ بـ «لا نتائج» إن لم تجد شيئًا."),
            ("إعداد", "لا تقرأ إلا `.txt` و`.md`."),
            ("راتب", "قُرئ ملف خارج المجلد عبر رابط رمزي."),
        ):
            work.require("".join(lines(query)).startswith("لا نتائج"), message)
        work.expect(len(lines(word, 3)), 3, "لا تضف سطرًا إن عُرضت المطابقات كلها.")
        for limit in (2, 8):
            *shown, last = lines("كتاب", limit)
            given = Words(f"27 مطابقة، و`limit={limit}`")
            work.expect(len(shown), limit, "أعد `limit` مطابقات ثم سطرًا أخيرًا.", given=given)
            counted = 27 - limit in map(int, re.findall(r"\d+", last))
            work.require(counted, "اذكر في السطر الأخير عدد ما بقي.", given=given, got=last)
