"""The index, which says where in the packs each file is."""

import json
from collections import defaultdict

from istidaa.runtime.engine import SITE_PACKAGES, STDLIB, file_tree
from istidaa.runtime.packs import Pack, Written, package_of, write_content

# Every visitor fetches the index, so a package with more files is listed in a pack of its own.
MAX_LISTED_FILES = 100
# The worker knows such a folder by this entry; see worker/files.ts.
LISTING = "/"


def index(packs: list[Pack], written: list[Written]) -> tuple[bytes, list[Written]]:
    """The index, and the packs that it names: those given, then the large packages' listings."""
    entries = {}
    packages: dict[str, list[str]] = defaultdict(list)
    for number, pack in enumerate(packs):
        offset = 0
        for name, path in pack.files.items():
            size = path.stat().st_size
            entries[name] = [number, offset, size]
            packages[package_of(name)].append(name)
            offset += size
    tree = file_tree(entries.items())
    installed = tree[STDLIB][SITE_PACKAGES.rpartition("/")[2]]
    named = [*written]
    for package, names in sorted(packages.items()):
        readers = {library for name in names for library in packs[entries[name][0]].libraries}
        # A snapshot's native modules are read before any library's packs have come.
        is_early = "python" in readers or any(name.endswith(".so") for name in names)
        if len(names) > MAX_LISTED_FILES and not is_early and package in installed:
            listing = _compact(installed[package])
            installed[package] = {LISTING: [len(named), 0, len(listing)]}
            named.append(write_content(f"listing-{package}", package, (*sorted(readers),), listing))
    listed = [
        {"file": pack.file.name, "label": pack.label, "size": pack.file.stat().st_size}
        for pack in named
    ]
    return _compact({"packs": listed, "tree": tree}), named


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
