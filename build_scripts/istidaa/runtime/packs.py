"""Sorts files into packs. A pack is its files end to end, in Zstandard; the index says where."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import zstandard

from istidaa.runtime.bytecode import compiled_name
from istidaa.runtime.cache import Files, cached, digest, write_hashed
from istidaa.runtime.engine import SITE_PACKAGES, STDLIB
from istidaa.runtime.libraries import BASICS, LIBRARIES

PYTHON = LIBRARIES[0].name
# The first lessons wait for their packs. For the rest, the tight level would slow the build.
TIGHT, QUICK = 19, 12
# A larger package is split by its subfolders, so that one stray import fetches little.
SPLIT_BYTES = 600_000
# To keep the offline download small, a module of these that ships as byte code has an empty source.
SOURCELESS = {
    *("agents", "anthropic", "genai_prices", "google", "openai", "pydantic_ai", "pydantic_graph"),
    *("_pytest", "beartype", "fastmcp", "langsmith", "opentelemetry", "pygments", "pypdf", "rich"),
    *("jedi", "parso", "pyflakes"),
}
# Our own libraries that are large enough for a second pack.
SOURCE_APART = {PYTHON, "model"}
# 8 MB of data for CrewAI's hosted platform, which only stand-ins would import.
NEVER_READ = {f"{SITE_PACKAGES}/crewai_core/platform_catalog.py"}


@dataclass(frozen=True)
class Pack:
    name: str
    label: str
    # The libraries that fetch it ahead of time. With none, it is fetched when a file is read.
    libraries: tuple[str, ...]
    files: Files


@dataclass(frozen=True)
class Written:
    file: Path
    label: str
    libraries: tuple[str, ...]


def vendor_packs(files: Files, read: dict[str, set[str]]) -> list[Pack]:
    """A file that probes read goes with just those libraries. The rest go as source."""
    used: dict[tuple[tuple[str, ...], str], Files] = defaultdict(dict)
    unused: dict[str, Files] = defaultdict(dict)
    for name, path in files.items():
        package = package_of(name)
        if package == "metadata":
            used[(PYTHON,), package][name] = path
        elif readers := _readers(name, read):
            # Restoring a snapshot reads native modules, and should unzip nothing else.
            kind = "native" if name.endswith(".so") else "stdlib" if package == "stdlib" else "code"
            used[readers, kind][name] = path
        elif package in SOURCELESS and (readers := _byte_code_readers(name, read)):
            used[readers, "code"][name] = Path(os.devnull)
        elif not name.endswith(".pyc") and name not in NEVER_READ:
            unused[package][name] = path
    labels = {library.name: library.label for library in LIBRARIES}
    packs = []
    for (readers, kind), members in used.items():
        label = labels[PYTHON if kind == "stdlib" else readers[0]]
        name = f"{readers[0]}{'-shared' * (len(readers) > 1)}-{kind}"
        packs.append(Pack(name, label, readers, members))
    for package, members in unused.items():
        label = labels[PYTHON] if package == "stdlib" else package
        packs += [
            Pack(f"source-{name}", label, (), part) for name, part in _split(package, members)
        ]
    return packs


def course_packs(files: Files) -> list[Pack]:
    """Our own code. Its source is fetched only to be shown, as in a traceback."""
    groups: dict[tuple[str, str], Files] = defaultdict(dict)
    for name, path in files.items():
        inside = name.removeprefix(f"{SITE_PACKAGES}/")
        owners = (each.name for each in LIBRARIES if each.owns and re.search(each.owns, inside))
        owner = next(owners, PYTHON)
        # A table is large and seldom changes, so it is kept apart from the code.
        kind = "-table" if name.endswith(".bin") else ""
        is_source = name.endswith(".py") and owner in SOURCE_APART
        groups[owner, "-source" if is_source else kind][name] = path
    labels = {library.name: library.label for library in LIBRARIES}
    return [
        Pack(f"course-{owner}{kind}", labels[owner], () if kind == "-source" else (owner,), members)
        for (owner, kind), members in groups.items()
    ]


def write_pack(pack: Pack) -> Written:
    content = b"".join(path.read_bytes() for path in pack.files.values())
    return write_content(pack.name, pack.label, pack.libraries, content)


def write_content(name: str, label: str, libraries: tuple[str, ...], content: bytes) -> Written:
    level = TIGHT if any(each.name in libraries for each in BASICS) else QUICK
    return Written(compressed_file(name, ".bin", content, level), label, libraries)


def compressed_file(name: str, suffix: str, content: bytes, level: int = TIGHT) -> Path:
    def make(folder: Path) -> None:
        write_hashed(folder, name, suffix, zstandard.compress(content, level))

    key = digest(name, suffix, content, f"{zstandard.__version__} {level}")
    return next(cached("pack", key, make).iterdir())


def _readers(name: str, read: dict[str, set[str]]) -> tuple[str, ...]:
    """The libraries that read a file, without those that get it through one they need."""
    readers = [library for library in LIBRARIES if name in read[library.name]]
    names = {library.name for library in readers}
    if PYTHON in names:
        return (PYTHON,)
    return tuple(library.name for library in readers if names.isdisjoint(library.needs))


def _byte_code_readers(name: str, read: dict[str, set[str]]) -> tuple[str, ...]:
    return _readers(compiled_name(name), read) if name.endswith(".py") else ()


def package_of(name: str) -> str:
    if not name.startswith(f"{SITE_PACKAGES}/"):
        return "stdlib"
    top = name.split("/")[2]
    return "metadata" if top.endswith(".dist-info") else top.partition(".")[0]


def _split(package: str, members: Files) -> list[tuple[str, Files]]:
    """Parts by first letter, so that a changed file changes only its own part."""
    if sum(path.stat().st_size for path in members.values()) < SPLIT_BYTES:
        return [(package, members)]
    root = f"{STDLIB}/" if package == "stdlib" else f"{SITE_PACKAGES}/{package}/"
    parts: dict[str, Files] = defaultdict(dict)
    for name, path in members.items():
        letter = name.removeprefix(root).lstrip("_.")[0].lower()
        group = letter if package == "stdlib" else "a" if letter < "m" else "m"
        parts[f"{package}-{group}"][name] = path
    return list(parts.items())
