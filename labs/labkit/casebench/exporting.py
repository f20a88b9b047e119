"""The downloads: the case file, its cases as a table, a report, and a folder that pytest runs."""

import json
from base64 import b64decode, b64encode
from importlib.resources import files
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from labkit.casebench.draft import Json, as_file
from toolcall.evaluate import Report
from toolcall.evaluate.spreadsheets import cases_csv

FOLDER = "agent-tests"
TEMPLATES = {"test_cases.py": "test_cases.py.txt", "README.md": "README.txt"}


def case_file(draft: Json) -> str:
    return _as_text(as_file(draft))


def table(draft: Json) -> str:
    return cases_csv(as_file(draft)["cases"])


def report(run: Json) -> str:
    return _as_text(Report.from_json(run).to_json())


def kit(draft: Json, archive: str, minimum: int) -> str:
    """A zip, in base64. `archive` is the final project's, which has the library's sources."""
    made = BytesIO()
    with ZipFile(BytesIO(b64decode(archive))) as project, ZipFile(made, "w", ZIP_DEFLATED) as out:
        for entry in project.namelist():
            name = entry.partition("/")[2]
            if name.startswith("toolcall/") or name == "LICENSE":
                out.writestr(f"{FOLDER}/{name}", project.read(entry), compresslevel=1)
        out.writestr(f"{FOLDER}/cases.json", case_file(draft).encode("utf-8", "backslashreplace"))
        for name, template in TEMPLATES.items():
            text = files(__package__).joinpath("kit", template).read_text("utf-8")
            out.writestr(f"{FOLDER}/{name}", text.replace("$MINIMUM", str(int(minimum))))
    return b64encode(made.getvalue()).decode()


def _as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2) + "\n"
