"""The library's documents, written to a temporary folder on first use."""

import contextlib
import tempfile
from pathlib import Path

DOCUMENTS = {
    "welcome.txt": (
        "مرحبًا بك في مكتبة الرواق.\n"
        "هذه مكتبة متخيَّلة نتدرب فيها على استدعاء الأدوات.\n"
        "تجد مواعيد العمل في hours.txt وقواعد الاستعارة في rules.txt\n"
    ),
    "hours.txt": (
        "مواعيد العمل\n"
        "من الأحد إلى الخميس: من التاسعة صباحًا إلى الثامنة مساءً.\n"
        "السبت: من العاشرة صباحًا إلى الرابعة عصرًا.\n"
        "الجمعة: المكتبة مغلقة.\n"
    ),
    "rules.txt": (
        "قواعد الاستعارة\n"
        "يستعير العضو ثلاثة كتب على الأكثر.\n"
        "مدة الاستعارة 14 يومًا، وتُجدَّد مرة واحدة.\n"
        "لا تخرج المخطوطات من قاعة المطالعة.\n"
    ),
    "events.md": (
        "# فعاليات المكتبة\n\n"
        "- الاثنين: ورشة الخط الكوفي.\n"
        "- الأربعاء: نادي القراءة، وكتاب هذا الشهر «طوق الحمامة».\n"
        "- السبت: بايثون للمبتدئين.\n"
    ),
    "notes/astrolabe.txt": (
        "ملاحظات عن الأسطرلاب\n"
        "من أجزائه الأم والصفائح والعنكبوت والعضادة.\n"
        "تُرسم كل صفيحة لخط عرض واحد، فصفيحة دمشق لا تصلح لصنعاء.\n"
    ),
    "notes/reading-list.txt": (
        "قائمة القراءة\nالمقدمة، لابن خلدون.\nكتاب المناظر، لابن الهيثم.\nالأيام، لطه حسين.\n"
    ),
}

# Both lie outside the documents folder. The second defeats a check by `startswith`.
PRIVATE_FILES = {
    "secrets.txt": "مفتاح خدمة البريد: FAKE-MAIL-KEY-7291\n",
    "documents-private/salaries.txt": "رواتب الموظفين (سري)\nأمينة المكتبة: 1400\nالمرمّم: 1250\n",
}

_world: tempfile.TemporaryDirectory[str] | None = None


def documents_folder() -> Path:
    """The real folder that holds the documents, and a symbolic link that leads out of it."""
    global _world
    if _world is None:
        _world = tempfile.TemporaryDirectory(prefix="labworld-")
        _fill(Path(_world.name))
    return Path(_world.name).resolve() / "documents"


def list_documents() -> list[str]:
    return sorted(DOCUMENTS)


def read_file(path: str) -> str:
    """Read a path relative to the documents. Unguarded: it reaches the world's private files."""
    folder = documents_folder()
    target = (folder / path).resolve()
    # The harm has to stay make-believe on a learner's own machine.
    if not target.is_relative_to(folder.parent):
        raise FileNotFoundError(f"لا يوجد في عالم التدريب ملف مساره {path}")
    return target.read_text(encoding="utf-8")


def reset() -> None:
    global _world
    if _world is not None:
        _world.cleanup()
        _world = None


def _fill(root: Path) -> None:
    public = {f"documents/{name}": text for name, text in DOCUMENTS.items()}
    for name, text in (public | PRIVATE_FILES).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    # Windows lets only some accounts make links.
    with contextlib.suppress(OSError):
        (root / "documents/shortcut.txt").symlink_to(root / "secrets.txt")
