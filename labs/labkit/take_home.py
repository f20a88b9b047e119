"""Puts a learner's own code into a project's zip. The code is read, and never run."""

import ast
from io import BytesIO

FOLDER = "research-agent"
APPOINTMENTS = "appointments"
# In each project's folder: the learner's file, and the names that the rest takes from it.
OWN_FILES = {
    FOLDER: ("agent.py", ("make_tools", "ask")),
    APPOINTMENTS: ("app.py", ("make_app", "TOOLS")),
}


def with_agent(archive: str, code: str, folder: str = FOLDER) -> dict[str, str | None]:
    """`archive` is in base64, and so is the new one. A fault in the code is only a warning."""
    # Imported at the top, these would join every learner's first download.
    import zipfile
    from base64 import b64decode, b64encode

    file, needed = OWN_FILES[folder]
    source = f"{code.rstrip()}\n".encode(errors="replace")
    made = BytesIO()
    try:
        with zipfile.ZipFile(BytesIO(b64decode(archive))) as old, zipfile.ZipFile(made, "w") as new:
            for entry in old.infolist():
                is_agent = entry.filename == f"{folder}/{file}"
                new.writestr(entry, source if is_agent else old.read(entry))
    except zipfile.BadZipFile:
        return {"archive": None, "message": "وصل ملف المشروع ناقصًا أو تالفًا. أعد المحاولة."}
    return {"archive": b64encode(made.getvalue()).decode(), "message": _fault(source, file, needed)}


def _fault(source: bytes, file: str, needed: tuple[str, ...]) -> str | None:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        return f"في شيفرتك خطأ صياغة عند السطر {error.lineno or 1}، فأصلحه في `{file}` لتعمل."
    except (ValueError, RecursionError, MemoryError):
        return f"تعذّرت قراءة شيفرتك على أنها بايثون، فراجع `{file}`."
    names = {getattr(node, "name", None) or getattr(node, "id", None) for node in ast.walk(tree)}
    missing = [name for name in needed if name not in names]
    return f"لم أجد `{missing[0]}` في شيفرتك، ولن يعمل الوكيل من دونها." if missing else None
