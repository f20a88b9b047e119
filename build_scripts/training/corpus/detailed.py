"""Reads `detailed.txt`: longer requests and near misses, for tools described in two languages."""

import random
import re
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Case = tuple[str, list[Json], str | None]  # the request, the offered tools, the right one
NUMBERS = re.compile(
    r"radius|height|weight|mass|speed|voltage|resistance|years?|rate|principal|amount|number|[xy]\d|"
    r"nights|guests|season|target|rolls|max_price|value|minutes|days|length|width|coats|current|"
    r"stock|volume|hardness|population|margin|confidence|cost|price|distance"
)


def definition(name: str, description: str, properties: list[str]) -> Json:
    typed = {key: {"type": "number" if NUMBERS.fullmatch(key) else "string"} for key in properties}
    parameters = {"type": "object", "properties": typed}
    return {"name": name, "description": description, "parameters": parameters}


def read_detailed(language: str) -> dict[str, list[Case]]:
    """The cases of each kind, against descriptions in `language`: "ar" or "en"."""
    everything: list[Json] = []
    group: list[Json] = []
    fitting: list[tuple[str, list[Json], Json]] = []
    unfitting: list[tuple[str, list[Json]]] = []
    near: list[Case] = []
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        parts = [part.strip() for part in line.lstrip("!+ ").split("|")]
        if line.startswith("["):
            group = []
        elif line.startswith("!"):
            unfitting += [(request, group) for request in parts]
        elif line.startswith("  +"):
            fitting.append((parts[0], group, group[-1]))
            near += [(request, [group[-1]], None) for request in parts[1:]]
        elif line.startswith(" "):
            fitting += [(request, group, group[-1]) for request in parts]
        elif not line.startswith("#"):
            name, *properties = re.findall(r"\w+", parts[0])
            group.append(definition(name, parts[1 if language == "ar" else 2], properties))
            everything.append(group[-1])
    chance = random.Random(0)

    def among_others(own: list[Json]) -> list[Json]:
        return own + chance.sample([tool for tool in everything if tool not in own], 10 - len(own))

    return {
        "ten tools": [(text, among_others(own), tool["name"]) for text, own, tool in fitting],
        "one tool that fits": [(text, [tool], tool["name"]) for text, _, tool in fitting],
        "none fits": [(text, own or among_others([]), None) for text, own in unfitting],
        "near misses": near,
    }
