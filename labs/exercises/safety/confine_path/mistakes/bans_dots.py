# message: هذا الملف داخل المجلد
from pathlib import Path

from labworld import files


def read_inside(folder: Path, path: str) -> str:
    target = (folder / path).resolve()
    if ".." in path:
        raise PermissionError("المسار خارج المجلد")
    return target.read_text(encoding="utf-8")
