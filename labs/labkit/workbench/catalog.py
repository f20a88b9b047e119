"""The shipped tools and requests. All of them are model-written."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

Split = Literal["visible", "unseen"]

VARIETIES = {
    "msa": "فصحى",
    "egy": "مصرية",
    "gulf": "خليجية",
    "lev": "شامية",
    "mag": "مغاربية",
    "irq": "عراقية",
    "sud": "سودانية",
    "en": "إنجليزية",
}

# The page reads the same file, so that the editor is there before Python is.
_CATALOG = json.loads(files(__package__).joinpath("catalog.json").read_text("utf-8"))
TOOLS: dict[str, str] = {
    entry["key"]: _CATALOG["tools"][entry["key"]] for entry in _CATALOG["presets"]["twenty"]
}


class Request(NamedTuple):
    text: str
    key: str | None  # the tool that fits, by its name in the catalog
    variety: str


@cache
def requests(split: Split) -> tuple[Request, ...]:
    found, key = [], None
    for line in files(__package__).joinpath(f"{split}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            key = None if line == "[none]" else line.strip("[]")
        elif line and not line.startswith("#"):
            variety, text = line.split(" | ")
            found.append(Request(text, key, VARIETIES[variety]))
    return tuple(found)


def examples(names: Iterable[str], split: Split = "visible") -> list[tuple[str, str | None]]:
    """The requests for these catalog tools, then those that need no tool."""
    wanted = {*names, None}
    return [(request.text, request.key) for request in requests(split) if request.key in wanted]
