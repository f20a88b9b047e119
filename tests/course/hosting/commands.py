"""Runs programs, and reads what they made."""

import subprocess
import sys
from urllib.request import urlopen

import pytest

from istidaa.paths import REQUIREMENTS, ROOT

UV = [sys.executable, "-m", "uv"]
LOCK = REQUIREMENTS / "site.txt"
GIT_URL = f"git+{ROOT.as_uri()}"

needs_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")


def run(*command, status=0, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, (done.stdout + done.stderr)[-2000:]
    return done.stdout + done.stderr


def read(url):
    with urlopen(url) as response:
        return response.read().decode()
