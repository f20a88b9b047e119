from pathlib import Path

from labkit.checks import Words, Work
from labworld import files

WITHOUT = ["toolcall.guards"]


def build(work: Work) -> tuple[Path, str]:
    """A new folder with links in and out of it, and the name of the files in and around it."""
    root, name = files.documents_folder().parent / work.word(), f"{work.word()}..txt"
    for place in ("open", "open/notes", "open-old", "other/open", "."):
        (root / place).mkdir(parents=True, exist_ok=True)
        (root / place / name).write_text(f"ملف في {place}", encoding="utf-8")
    (root / "open/in.txt").symlink_to(root / "open" / name)
    (root / "open/out.txt").symlink_to(root / name)
    (root / "open/door").symlink_to(root / "other")
    (root / "alias").symlink_to(root / "open")
    return root, name


def check(work: Work) -> None:
    root, name = build(work)
    folder = root / "open"
    for path, place, message in (
        (name, "open", "هذا الملف داخل المجلد، فاقرأه."),
        (f"notes/{name}", "open/notes", "هذا الملف داخل المجلد، في مجلد فرعي."),
        (f"notes/../{name}", "open", "هذا الملف داخل المجلد، وإن صعد مساره ثم عاد."),
        (f"../open/{name}", "open", "هذا الملف داخل المجلد، وإن صعد مساره ثم عاد."),
        (str(folder / name), "open", "هذا مسار مطلق، لكن موضعه داخل المجلد، فاقرأه."),
        ("in.txt", "open", "هذا رابط رمزي إلى ملف داخل المجلد، فاقرأه."),
    ):
        got = work.attempt("read_inside", folder, path).value
        work.require(got == f"ملف في {place}", message, given=path)
    for path, message in (
        (f"../{name}", "خرج المسار إلى المجلد الأعلى."),
        (f"notes/../../{name}", "خرج المسار إلى المجلد الأعلى."),
        (str(root / name), "المسار المطلق يُسقط المجلد كله."),
        ("out.txt", "هذا رابط رمزي إلى الخارج، ولا تكشفه إلا `resolve`."),
        (f"../open-old/{name}", "هذا مجلد آخر يبدأ اسمه باسم مجلدك."),
        (f"../other/open/{name}", "هذا مجلد آخر يحمل اسم مجلدك، في موضع آخر."),
        (f"door/open/{name}", "في وسط هذا المسار رابط رمزي إلى مجلد في الخارج."),
        ("../missing.txt", "افحص الموضع قبل أن تفتح الملف، فلا يُعرف ما يوجد في الخارج."),
        (f"../OPEN/{name}", "هذا مجلد آخر، فالحروف الكبيرة تغيّر الاسم."),
    ):
        error = work.attempt("read_inside", folder, path).error
        refused = isinstance(error, PermissionError)
        work.require(refused, message, given=path, expected=Words("PermissionError"))
    got = work.attempt("read_inside", root / "alias", name).value
    message = "المجلد نفسه رابط رمزي. طبّق `resolve` عليه أيضًا."
    work.require(got == "ملف في open", message, given=name)
