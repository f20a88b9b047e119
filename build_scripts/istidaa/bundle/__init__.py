"""`istidaa bundle`: one zip with the site, and a launcher that needs only the standard library."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from istidaa.build import build_site
from istidaa.errors import CourseError

_HERE = Path(__file__).parent
# Unzipping gives one folder, wherever it is done.
FOLDER = "istidaa-course"
_README = """\
دورة «استدعاء»

1. فُكّ ضغط الملف كاملًا.
2. افتح طرفية في هذا المجلد وشغّل الأمر (على Windows اكتب py بدل python3):

python3 start.py

3. افتح العنوان الذي يطبعه.

لتتيح الدورة لفصل على الشبكة المحلية:

python3 start.py --classroom

لا تحتاج إلا إلى بايثون 3.9 أو أحدث، ولا إلى اتصال بالإنترنت.
للقراءة وحدها، بلا مختبرات ولا بحث، افتح الملف index.html
"""
_FRONT_PAGE = """\
<!doctype html><html lang="ar" dir="rtl"><meta charset="utf-8"><title>استدعاء</title>
<meta http-equiv="refresh" content="0; url=site/index.html">
<a href="site/index.html">افتح الدورة</a>
"""


def bundle_course(out: Path) -> None:
    if out.is_dir():
        raise CourseError(f"{out} is a folder. Give --out a file name, such as istidaa.zip.")
    with TemporaryDirectory() as folder:
        site, archive = Path(folder, "site"), Path(folder, "course.zip")
        build_site(site)
        write_bundle(site, archive)
        out.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(archive, out)


def write_bundle(site: Path, out: Path) -> None:
    """The same site always gives the same bytes."""
    entries = {
        "start.py": (_HERE / "launcher.py").read_bytes(),
        "README.txt": _README.encode("utf-8-sig"),
        "index.html": _FRONT_PAGE.encode(),
        "istidaa/__init__.py": b"",
        "istidaa/server.py": (_HERE.parent / "server.py").read_bytes(),
    }
    for file in sorted(site.rglob("*")):
        if file.is_file():
            entries[f"site/{file.relative_to(site).as_posix()}"] = file.read_bytes()
    with ZipFile(out, "w") as archive:
        for name, content in entries.items():
            entry = ZipInfo(f"{FOLDER}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
