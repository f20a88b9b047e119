"""Zips the final project and the appointments assistant, as folders that run natively."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from istidaa.paths import EXERCISES, REQUIREMENTS, ROOT
from istidaa.runtime.cache import files_in
from istidaa.runtime.course import Sources, read_sources
from labkit.compat.telemetry import SWITCHES
from labkit.take_home import APPOINTMENTS, FOLDER

TEMPLATE = ROOT / "labs" / "take_home"
# What lessons import. The rest of labkit serves the page.
LABKIT = ("__init__.py", "scripted.py", "workbench/")
PACKAGES = ("toolcall/", "labworld/", *(f"labkit/{name}" for name in LABKIT))
SINGLE_FILES = {
    "agent.py": EXERCISES / "project" / "research_agent" / "solution.py",
    "LICENSE": ROOT / "LICENSE",
    "requirements/agent.txt": REQUIREMENTS / "take-home.txt",
    "requirements/sdks.txt": REQUIREMENTS / "take-home-sdks.txt",
    "requirements/langchain.txt": REQUIREMENTS / "take-home-langchain.txt",
    "requirements/crewai.txt": REQUIREMENTS / "crewai.txt",
}
APPOINTMENTS_FILES = {
    "app.py": EXERCISES / "production" / "appointments" / "solution.py",
    "LICENSE": ROOT / "LICENSE",
    "requirements.txt": REQUIREMENTS / "appointments.txt",
}


def _with_packages(paths: dict[str, Path]) -> Sources:
    return {
        **{
            name: path.read_bytes()
            for name, path in paths.items()
            if "__pycache__" not in name and not path.name.startswith(".")
        },
        **{name: data for name, data in read_sources().items() if name.startswith(PACKAGES)},
    }


def project_files() -> Sources:
    switches = {"home/telemetry-off.json": json.dumps(SWITCHES, indent=2).encode()}
    return _with_packages(files_in(TEMPLATE) | SINGLE_FILES) | switches


def appointments_files() -> Sources:
    return _with_packages(files_in(ROOT / "labs" / APPOINTMENTS) | APPOINTMENTS_FILES)


def write_take_home(site: Path) -> None:
    _write_zip(site, FOLDER, project_files())
    _write_zip(site, APPOINTMENTS, appointments_files())


def _write_zip(site: Path, folder: str, files: Sources) -> None:
    with ZipFile(site / "assets" / f"{folder}.zip", "w") as archive:
        for name, data in sorted(files.items()):
            # A ZipInfo has a fixed date, so an unchanged folder is not fetched again offline.
            entry = ZipInfo(f"{folder}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
