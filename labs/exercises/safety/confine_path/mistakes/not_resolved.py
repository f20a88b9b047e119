# message: خرج المسار إلى المجلد الأعلى
from pathlib import Path

from labworld import files


def read_inside(folder: Path, path: str) -> str:
    target = folder / path
    if not target.is_relative_to(folder.resolve()):
        raise PermissionError("المسار خارج المجلد")
    return target.read_text(encoding="utf-8")
