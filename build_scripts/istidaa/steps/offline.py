"""Writes sw.js, the service worker, with the size and hash of every file of this release."""

import hashlib
import json
import re
from pathlib import Path

from istidaa.paths import WEB
from istidaa.steps.scripts import esbuild

WORKER = "sw.js"
# A host answers 404.html with an error status, so it cannot be fetched like the rest.
_UNLISTED = {WORKER, "404.html"}
# One entry of FILES, as esbuild prints it.
_ENTRY = re.compile(r'[{,]("[^"]*"|[\w$]+):\["([0-9a-f]{16})",[\de]+\]')


def write_service_worker(site: Path, *, live: bool = False) -> None:
    """A `live` worker, for authors, asks the server first and never waits to take over."""
    names = sorted(file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    files = {
        name.removesuffix("index.html"): describe(site / name)
        for name in names
        if name not in _UNLISTED
    }
    esbuild(
        {
            "entryPoints": [str(WEB / "service-worker" / "index.ts")],
            "outfile": str(site / WORKER),
            "define": {"FILES": json.dumps(files), "LIVE": json.dumps(live)},
        }
    )


def listed_files(site: Path) -> dict[str, str]:
    """The hash of each file that an earlier build wrote, read back from its worker."""
    worker = site / WORKER
    listed = {}
    for key, digest in _ENTRY.findall(worker.read_text("utf-8") if worker.is_file() else ""):
        address = json.loads(key) if key.startswith('"') else key
        listed[f"{address}index.html" if address[-1:] in "/" else address] = digest
    return listed


def describe(file: Path) -> tuple[str, int]:
    content = file.read_bytes()
    return hashlib.sha256(content).hexdigest()[:16], len(content)
