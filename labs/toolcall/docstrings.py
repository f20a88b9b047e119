"""Splits a docstring into the tool's description and a description of each argument."""

import inspect
import re

HEADING = re.compile(r"(Args|Arguments|Parameters|الوسائط|المعاملات)\s*:", re.IGNORECASE)
ENTRY = re.compile(r"(?:[-*]\s+)?`?(\w+)`?\s*(?:\(.*?\))?\s*:\s*(.*)")
DIRECTION_MARKS = str.maketrans("", "", "\u200e\u200f\u061c")


def split_docstring(docstring: str, names: list[str]) -> tuple[str, dict[str, str]]:
    """Take out the `Args:` or `الوسائط:` section. The rest describes the tool."""
    kept: list[str] = []
    described: dict[str, str] = {}
    heading_indent: int | None = None
    entry_indent, current = 0, ""
    for line in inspect.cleandoc(docstring).splitlines():
        text, indent = line.translate(DIRECTION_MARKS).strip(), len(line) - len(line.lstrip())
        entry = ENTRY.fullmatch(text)
        if HEADING.fullmatch(text):
            heading_indent, current = indent, ""
        elif heading_indent is None:
            kept.append(line)
        elif not text:
            continue
        elif current and indent > entry_indent:
            described[current] = f"{described[current]} {text}".strip()
        elif entry and (indent > heading_indent or entry[1] in names):
            entry_indent, current = indent, entry[1]
            described[current] = entry[2]
        elif current and indent > heading_indent:
            described[current] += f" {text}"
        else:
            heading_indent = None
            kept.append(line)
    return "\n".join(kept).strip(), described
