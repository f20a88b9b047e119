"""The licence of everything that the site ships."""

import json
import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from istidaa.paths import NODE_MODULES, ROOT
from istidaa.runtime import bundled_licences

# Python packages whose scripts and styles end up in the pages.
SITE_BUILDERS = ("mkdocs-material", "pagefind")


@dataclass(frozen=True)
class Entry:
    name: str
    version: str
    licence: str
    text: str

    @property
    def url(self) -> str:
        return f"assets/licenses/{re.sub(r'[^a-z0-9]+', '-', self.name.lower()).strip('-')}.txt"


@cache
def licence_texts() -> list[Entry]:
    runtime = [Entry(e.name, e.version, e.id, e.text) for e in bundled_licences()]
    by_url = {entry.url: entry for entry in [*_npm(), *map(_installed, SITE_BUILDERS), *runtime]}
    return [by_url[url] for url in sorted(by_url)]


def write_licences(site: Path) -> None:
    (site / "assets" / "licenses").mkdir(exist_ok=True)
    for entry in licence_texts():
        # The byte-order mark tells the browser the encoding, which a static host may not.
        (site / entry.url).write_text(entry.text, encoding="utf-8-sig")


def _npm() -> list[Entry]:
    lock = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))
    entries = []
    for path, package in lock["packages"].items():
        name = path.removeprefix("node_modules/")
        if not name or package.get("dev") or name.startswith(("esbuild", "@esbuild", "@types")):
            continue
        files = sorted((NODE_MODULES.parent / path).glob("[Ll][Ii][Cc][Ee][Nn]*"))
        if files:
            text = files[0].read_text(encoding="utf-8")
            entries.append(Entry(name, package["version"], package.get("license", ""), text))
    return entries


def _installed(name: str) -> Entry:
    package = distribution(name)
    files = [file for file in package.files or [] if "LICENSE" in file.name.upper()]
    text = "\n\n".join(f"{file}\n\n{file.read_text(encoding='utf-8')}" for file in files)
    licence = package.metadata["License-Expression"] or package.metadata["License"]
    return Entry(name, package.version, licence, text or licence)
