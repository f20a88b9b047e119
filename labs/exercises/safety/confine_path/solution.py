from pathlib import Path

from labworld import files


def read_inside(folder: Path, path: str) -> str:
    target = (folder / path).resolve()
    if not target.is_relative_to(folder.resolve()):
        raise PermissionError("المسار خارج المجلد")
    return target.read_text(encoding="utf-8")


for path in ("hours.txt", "../secrets.txt", "shortcut.txt"):
    try:
        print(read_inside(files.documents_folder(), path).splitlines()[0])
    except PermissionError:
        print("رُفض:", path)
