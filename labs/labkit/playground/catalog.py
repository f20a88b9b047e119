"""Names, examples, completions and the tour. JSON, so the page has them before Python loads."""

import json
from pathlib import Path
from typing import Any

_CATALOG = json.loads(Path(__file__).with_name("catalog.json").read_text(encoding="utf-8"))

ENTRIES: dict[str, dict[str, Any]] = {entry["key"]: entry for entry in _CATALOG["tools"]}
COMMANDS: dict[str, dict[str, Any]] = {entry["name"]: entry for entry in _CATALOG["commands"]}
REQUESTS: list[str] = _CATALOG["requests"]
TOUR: list[dict[str, str]] = _CATALOG["tour"]


def example(key: str, number: int = 1) -> dict[str, Any]:
    return dict(ENTRIES[key]["examples"][number - 1]["arguments"])
