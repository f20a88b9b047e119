"""The one command. It installs the pinned libraries beside itself, then runs `home` with them.

It uses only the standard library, since nothing else is there the first time.
"""

# So that an old Python gets as far as the message that says so.
from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from home.options import parse

HERE = Path(__file__).resolve().parent
NO_VENV = "تعذّر إنشاء البيئة الافتراضية. على Debian وUbuntu ثبّت الحزمة python3-venv، ثم أعد الأمر."
NO_INSTALL = "تعذّر تثبيت المكتبات، والسبب مكتوب أعلاه. تأكد من اتصالك بالإنترنت، ثم أعد الأمر."


def environment(name: str) -> Path:
    """The Python of an environment that holds requirements/NAME.txt."""
    folder = HERE / ".venvs" / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pinned = HERE / "requirements" / f"{name}.txt"
    # Written last, so that an install that was cut off starts again.
    installed = folder / "installed.txt"
    if python.exists() and installed.exists() and installed.read_bytes() == pinned.read_bytes():
        return python
    if name == "crewai" and sys.version_info >= (3, 14):
        sys.exit("يحتاج CrewAI إلى بايثون 3.13 أو أقدم. ابدأ الأمر بـ python3.13 أو py -3.13.")
    print("يجري تثبيت المكتبات داخل هذا المجلد. يحدث هذا مرة واحدة.", file=sys.stderr)
    prepare([sys.executable, "-m", "venv", "--clear", str(folder)], NO_VENV)
    pip = [str(python), "-m", "pip", "install", "--disable-pip-version-check"]
    prepare([*pip, "--require-hashes", "-r", str(pinned)], NO_INSTALL)
    installed.write_bytes(pinned.read_bytes())
    return python


def prepare(command: list[str], failure: str) -> None:
    # Under --mcp, standard input and output belong to the protocol.
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(failure)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("يحتاج المشروع إلى بايثون 3.11 أو أحدث. نزّله من python.org.")
    python = environment(parse().framework or "agent")
    # -P: a file such as mcp.py in the current folder must not hide a library.
    command = [str(python), "-P", "-m", "home", *sys.argv[1:]]
    settings = {"PYTHONPATH": str(HERE), "PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}
    return subprocess.call(command, env={**os.environ, **settings})


if __name__ == "__main__":
    # Windows gives a redirected stream a code page that may have no Arabic letters.
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
