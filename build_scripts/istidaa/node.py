"""Installs the locked npm packages, and runs their programs."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from istidaa.errors import CourseError
from istidaa.paths import NODE_MODULES, ROOT, WORK


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise CourseError(f"`{name}` was not found. Install Node.js 20 or later, which has it.")
    return path


def install_packages() -> None:
    names = ("package.json", "package-lock.json")
    lock = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in names)).hexdigest()
    stamp = NODE_MODULES / ".istidaa-lock"
    if stamp.exists() and stamp.read_text() == lock:
        return
    if WORK != ROOT:
        WORK.mkdir(parents=True, exist_ok=True)
        for name in names:
            shutil.copyfile(ROOT / name, WORK / name)
    # An install that fails half way must not leave the last one's stamp.
    stamp.unlink(missing_ok=True)
    print("Installing the locked npm packages", flush=True)
    run(
        [program("npm"), "install", "--no-save", "--ignore-scripts", "--no-audit", "--no-fund"],
        WORK,
    )
    stamp.write_text(lock)


def run(command: list[str], folder: Path, stdin: str = "") -> None:
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise CourseError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}")


if __name__ == "__main__":
    install_packages()
