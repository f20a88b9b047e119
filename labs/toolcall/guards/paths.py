"""Keeps a path that a model chose inside one folder."""

from pathlib import Path, PureWindowsPath

from toolcall import ToolError
from toolcall.shapes.problems import backticked

MAX_PATH_CHARS = 255


def confine(folder: str | Path, path: str) -> Path:
    """Return the real location of `path` inside `folder`, or refuse. It need not exist."""
    if not path.strip() or len(path) > MAX_PATH_CHARS or "\0" in path:
        raise ToolError(f"المسار غير صالح. اكتب اسم ملف لا يزيد على {MAX_PATH_CHARS} حرفًا.")
    # Windows rules catch every kind of anchor: /etc, C:, \\server.
    if PureWindowsPath(path).anchor:
        raise ToolError("المسار المطلق مرفوض. اكتب مسارًا نسبيًا داخل المجلد المسموح به.")
    root = Path(folder).resolve()
    try:
        # Resolving follows ".." and symbolic links, so we judge where the path really leads.
        target = (root / path).resolve()
        # At a loop of links resolve() may give up halfway; a second pass shows that.
        inside = target.is_relative_to(root) and target == target.resolve()
    except (OSError, RuntimeError, ValueError):
        inside = False
    if not inside:
        raise ToolError("المسار يخرج من المجلد المسموح به، فرُفض.")
    return target


def read_text(folder: str | Path, path: str, *, max_bytes: int = 100_000) -> str:
    """Read a UTF-8 file inside `folder`. No error reveals where the folder is."""
    target = confine(folder, path)
    try:
        if not target.is_file():
            raise ToolError(f"لا يوجد ملف باسم {backticked(path)}.")
        if target.stat().st_size > max_bytes:
            raise ToolError(f"الملف أكبر من الحد المسموح ({max_bytes} بايت).")
        return target.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ToolError("الملف ليس نصًا بترميز UTF-8.") from None
    except OSError:
        raise ToolError("تعذّرت قراءة الملف.") from None
