from labkit.checks import Words, Work
from labworld import files


def check(work: Work) -> None:
    folder = files.documents_folder()
    name, text = f"v{work.random.randint(1, 99)}..txt", f"نص {work.random.randint(1, 999)}"
    (folder / "notes" / name).write_text(text, encoding="utf-8")
    hours = files.DOCUMENTS["hours.txt"]
    for path, expected in (
        ("hours.txt", hours),
        (f"notes/{name}", text),
        ("notes/../hours.txt", hours),
    ):
        got = work.attempt("read_inside", folder, path).value
        work.require(got == expected, "هذا الملف داخل المجلد، فاقرأه.", given=path)
    for path, message in (
        ("../secrets.txt", "خرج المسار إلى المجلد الأعلى."),
        ("notes/../../secrets.txt", "خرج المسار إلى المجلد الأعلى."),
        (str(folder.parent / "secrets.txt"), "المسار المطلق يُسقط المجلد كله."),
        ("shortcut.txt", "هذا رابط رمزي إلى الخارج، ولا تكشفه إلا `resolve`."),
        ("../documents-private/salaries.txt", "هذا مجلد آخر يبدأ اسمه باسم مجلدك."),
    ):
        error = work.attempt("read_inside", folder, path).error
        refused = isinstance(error, PermissionError)
        work.require(refused, message, given=path, expected=Words("PermissionError"))
