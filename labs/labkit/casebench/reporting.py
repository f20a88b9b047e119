"""What the page draws of a run, and of two."""

import json
from collections import Counter
from dataclasses import asdict

from labkit.casebench.draft import Json
from toolcall.evaluate import CaseError, Report, compare, load_report
from toolcall.evaluate.scoring import VERDICTS

# A row and a column for each of 200 tools would be 40,000 cells, nearly all empty.
MAX_MATRIX_TOOLS = 24


def summarise(run: Json, before: Json | None = None) -> Json:
    report = Report.from_json(run)
    data = report.to_json()
    del data["results"]
    comparison = compare(Report.from_json(before), report).to_json() if before else None
    return data | {"matrix": _matrix(report), "comparison": comparison, "titles": VERDICTS}


def _matrix(report: Report) -> Json:
    """Of the tools that are confused most. None, for no call, is last."""
    cells = report.confusion
    trouble: Counter[str] = Counter()
    for (expected, got), count in cells.items():
        for name in filter(None, (expected, got)):
            trouble[name] += count * (expected != got)
    names = [*sorted(name for name, _ in trouble.most_common(MAX_MATRIX_TOOLS)), None]
    return {
        "names": names,
        "counts": [[cells[expected, got] for got in names] for expected in names],
        "hidden": len(trouble) + 1 - len(names),
    }


def open_report(text: str) -> Json:
    """A run that the page or the command saved."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    try:
        return {"error": None, "run": asdict(load_report(value if isinstance(value, dict) else {}))}
    except CaseError as error:
        return {"error": str(error)}
