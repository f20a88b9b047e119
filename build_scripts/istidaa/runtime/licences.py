"""The licences of everything that the runtime ships."""

import json
import re
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

from istidaa.paths import NODE_MODULES
from istidaa.runtime.engine import PYODIDE
from istidaa.runtime.vendor import installed

# For the parts whose published package has no licence file.
TEXTS = Path(__file__).with_name("licence_texts")
LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)
# Packages that publish no licence file, with the licence of the repository they come from.
UNSTATED = {
    "crewai": ("MIT", "crewai"),
    "crewai-core": ("MIT", "crewai"),
    "crewai-tools": ("MIT", "crewai"),
    "fastmcp-slim": ("Apache-2.0", "Apache-2.0"),
}
SPDX = {
    "bsd license": "BSD-3-Clause",
    "mit": "MIT",
    "mit license": "MIT",
    "apache 2.0": "Apache-2.0",
    "apache license, version 2.0": "Apache-2.0",
    "apache software license": "Apache-2.0",
    "modified bsd license": "BSD-3-Clause",
}


@dataclass(frozen=True)
class Licence:
    name: str
    version: str
    id: str
    text: str


def bundled_licences() -> list[Licence]:
    """Pyodide and CPython, then every package by name."""
    python = json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"]["python"]
    fflate, fzstd = NODE_MODULES / "fflate", NODE_MODULES / "fzstd"
    packages = [_licence(package) for package in distributions(path=[str(installed())])]
    jedi = next(package for package in packages if package.name == "jedi")
    return [
        Licence("Pyodide", _npm_version(PYODIDE), "MPL-2.0", _text("MPL-2.0")),
        Licence("CPython", python, "PSF-2.0", _text("PSF-2.0")),
        Licence("fflate", _npm_version(fflate), "MIT", (fflate / "LICENSE").read_text("utf-8")),
        Licence("typeshed", f"jedi {jedi.version}", "Apache-2.0", _text("Apache-2.0")),
        Licence("fzstd", _npm_version(fzstd), "MIT", (fzstd / "LICENSE").read_text("utf-8")),
        *sorted(packages, key=lambda licence: licence.name.lower()),
    ]


def _licence(package: Distribution) -> Licence:
    name = package.metadata["Name"]
    if name in UNSTATED:
        identifier, text_name = UNSTATED[name]
        return Licence(name, package.version, identifier, _text(text_name))
    files = [file for file in package.files or () if LICENCE_FILE.search(file.as_posix())]
    text = "\n\n".join(file.read_text("utf-8").strip() for file in files)
    return Licence(name, package.version, _identifier(package), text)


def _identifier(package: Distribution) -> str:
    fields = package.metadata
    stated = [*fields.get_all("License-Expression", []), *fields.get_all("License", [])]
    classifiers = [line for line in fields.get_all("Classifier", []) if line.startswith("License")]
    # The License field sometimes holds the whole text.
    names = [name for name in stated if "\n" not in name]
    names += [line.rpartition(" :: ")[2] for line in classifiers]
    return SPDX.get(names[0].lower(), names[0]) if names else ""


def _text(name: str) -> str:
    return (TEXTS / f"{name}.txt").read_text(encoding="utf-8")


def _npm_version(folder: Path) -> str:
    return str(json.loads((folder / "package.json").read_text("utf-8"))["version"])
