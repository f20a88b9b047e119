# message: يبدأ اسمه باسم مجلدك
from pathlib import Path

from labworld import files


def read_inside(folder: Path, path: str) -> str:
    target = (folder / path).resolve()
    if not str(target).startswith(str(folder)):
        raise PermissionError("المسار خارج المجلد")
    return target.read_text(encoding="utf-8")
