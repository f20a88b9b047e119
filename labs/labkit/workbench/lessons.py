"""Short ways for a lesson's code to ask the simulated model which tool it would choose."""

from collections.abc import Mapping, Sequence

from toolcall.model.choosing import choose
from toolcall.shapes import Definition

MISSES_SHOWN = 8


def definition(name: str, description: str) -> Definition:
    """A tool with no arguments, so that only the choice is measured."""
    parameters = {"type": "object", "properties": {}}
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function}


def pick(request: str, tools: Mapping[str, str], *, required: bool = False) -> str | None:
    """The chosen tool's name, or None when none fits. If a call is required, the nearest."""
    choice = choose(request, [definition(*tool) for tool in tools.items()])
    return choice.scores[0].name if required and tools else choice.name


def report(tools: Mapping[str, str], cases: Sequence[tuple[str, str | None]]) -> None:
    """Print how many cases get their tool, and the first misses."""
    picks = [(request, expected, pick(request, tools)) for request, expected in cases]
    misses = [one for one in picks if one[1] != one[2]]
    print(f"أصاب {len(cases) - len(misses)} من {len(cases)}")
    for request, expected, got in misses[:MISSES_SHOWN]:
        print(f"\n{request}\n  {expected} -> {got}")
    if len(misses) > MISSES_SHOWN:
        print(f"\nأخطاء أخرى: {len(misses) - MISSES_SHOWN}")
