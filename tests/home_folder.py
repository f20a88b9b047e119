"""Unzips the final project and runs its one command, as a learner would."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile


def unzipped(archive, parent):
    """Its environments are this one's Python, so that a test downloads nothing."""
    with ZipFile(archive) as files:
        files.extractall(parent)
    folder = parent / "research-agent"
    for name in ("agent", "sdks"):
        python = folder / ".venvs" / name / "bin" / "python"
        python.parent.mkdir(parents=True)
        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
        python.chmod(0o755)
        shutil.copy(folder / "requirements" / f"{name}.txt", python.parents[1] / "installed.txt")
    return folder


def run_home(folder, *arguments, typed="", **variables):
    # -S: the launcher gets no installed package.
    return subprocess.run(
        [sys.executable, "-S", folder / "run.py", *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=folder.parent,
        env=os.environ | variables,
        timeout=180,
    )
