"""A case file while it is being edited: JSON may still be text, and any case may be wrong."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from toolcall.arguments import ArgumentsError, parse_json
from toolcall.evaluate import CaseError, CaseFile
from toolcall.evaluate.files import read_rows, read_system, read_today
from toolcall.evaluate.tools import offered_tools
from toolcall.shapes.problems import backticked

Json = dict[str, Any]

# The page's limit, which leaves room in the browser's storage for the learner's exercises.
MAX_CHARACTERS = 2_000_000
STRUCTURED = ("arguments", "calls", "history")


def read_draft(draft: Json) -> tuple[CaseFile, dict[int, str]]:
    """The cases that can run, and why each of the others cannot, by its number."""
    setup = read_setup(json.dumps({key: value for key, value in draft.items() if key != "cases"}))
    rows = read_rows(dict(enumerate(draft["cases"], start=1)), setup.schemas)
    return replace(setup, cases=rows.cases, notes=[*setup.notes, *rows.notes]), rows.problems


@lru_cache(maxsize=2)
def read_setup(text: str) -> CaseFile:
    """All but the cases. Remembered, since every step of a run sends it again."""
    given, notes = json.loads(text), list[str]()
    if not given["tools"]:
        raise CaseError("لا أدوات بعد. استورد تعريفاتها، أو أضفها في لسان «الأدوات».")
    tools = [_checked(tool, number) for number, tool in enumerate(given["tools"], start=1)]
    today, system = read_today(given.get("today")), read_system(given.get("system"))
    return CaseFile(offered_tools(tools, notes), [], today, system, notes)


def _checked(tool: Json, number: int) -> Json:
    if not (name := tool["name"].strip()):
        raise CaseError(f"الأداة رقم {number} بلا اسم. اكتب لها اسمًا.")
    schema = tool.get("parameters")
    try:
        schema = parse_json(schema) if isinstance(schema, str) else schema
    except ArgumentsError as error:
        raise CaseError(f"في مخطط الأداة {backticked(name)}: {error}") from None
    return tool | {"name": name, "parameters": {} if schema is None else schema}


def as_file(draft: Json) -> Json:
    """With typed JSON parsed. What does not parse stays as it was typed."""
    tools = [_parsed(tool, ("parameters",)) for tool in draft["tools"]]
    settings = {key: value for key, value in draft.items() if key not in ("tools", "cases")}
    cases = [_parsed(case, STRUCTURED) for case in draft["cases"]]
    return settings | {"tools": tools, "cases": cases}


def _parsed(item: Json, names: tuple[str, ...]) -> Json:
    parsed = dict(item)
    for name in names:
        if isinstance(item.get(name), str):
            with suppress(ArgumentsError):
                parsed[name] = parse_json(item[name])
    return parsed
