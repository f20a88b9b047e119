"""Writes sw.js, the service worker, with the size and hash of every file of this release."""

import hashlib
import json
from pathlib import Path

from istidaa.paths import WEB
from istidaa.steps.scripts import esbuild

# A host answers 404.html with an error status, so it cannot be fetched like the rest.
_UNLISTED = {"sw.js", "404.html"}


def write_service_worker(site: Path, *, live: bool = False) -> None:
    """A `live` worker, for authors, asks the server first and never waits to take over."""
    names = sorted(file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    files = {
        name.removesuffix("index.html"): _describe(site / name)
        for name in names
        if name not in _UNLISTED
    }
    esbuild(
        {
            "entryPoints": [str(WEB / "service-worker" / "index.ts")],
            "outfile": str(site / "sw.js"),
            "define": {"FILES": json.dumps(files), "LIVE": json.dumps(live)},
        }
    )


def _describe(file: Path) -> tuple[str, int]:
    content = file.read_bytes()
    return hashlib.sha256(content).hexdigest()[:16], len(content)
