"""Splits a docstring into the tool's description and a description of each argument."""

import inspect
import re
from collections.abc import Iterator

from docstring_parser import DocstringStyle, parse

# The library reads the arguments' section alone: given a whole docstring, it drops the prose
# that follows a section, and a model needs every word of that.
HEADING = re.compile(r"(Args|Arguments|Parameters|الوسائط|المعاملات)\s*:", re.IGNORECASE)
ENTRY = re.compile(r"(?:[-*]\s+)?`?(\w+)`?\s*(?:\(.*?\))?\s*:\s*(.*)")
SPHINX_FIELD = re.compile(r"^:(?:param|arg|type) +\w[^:\n]*:.*(?:\n +\S.*)*\n?", re.MULTILINE)
NUMPY_SECTION = re.compile(r"^Parameters\n-{3,}\n(?:\w+(?: *:.*)?\n(?: +.*\n|\n)+)+", re.MULTILINE)
DIRECTION_MARKS = str.maketrans("", "", "\u200e\u200f\u061c")


def split_docstring(docstring: str, names: list[str]) -> tuple[str, dict[str, str]]:
    """Take out what describes the arguments, in Google, Sphinx or NumPy style."""
    lines = list(_sorted_lines(inspect.cleandoc(docstring), names))
    rest = "".join(f"{line}\n" for is_argument, line in lines if not is_argument)
    google = "".join(f"{line}\n" for is_argument, line in lines if is_argument)
    sections = {
        DocstringStyle.GOOGLE: google and f"Args:\n{google}",
        DocstringStyle.REST: "".join(SPHINX_FIELD.findall(rest)),
        DocstringStyle.NUMPYDOC: "".join(NUMPY_SECTION.findall(rest)),
    }
    described = {
        parameter.arg_name: " ".join((parameter.description or "").split())
        for style, section in sections.items()
        for parameter in parse(f"\n{section}", style).params
    }
    return NUMPY_SECTION.sub("", SPHINX_FIELD.sub("", rest)).strip(), described


def _sorted_lines(docstring: str, names: list[str]) -> Iterator[tuple[bool, str]]:
    """Each line, and whether it is under `Args:` or `الوسائط:`. Those get Google's indentation."""
    heading_indent: int | None = None
    entry_indent: int | None = None
    for line in docstring.splitlines():
        text, indent = line.translate(DIRECTION_MARKS).strip(), len(line) - len(line.lstrip())
        entry = ENTRY.fullmatch(text)
        if HEADING.fullmatch(text):
            heading_indent, entry_indent = indent, None
        elif heading_indent is None:
            yield False, line
        elif not text:
            continue
        elif entry_indent is not None and indent > (entry_indent if entry else heading_indent):
            yield True, f"        {text}"
        elif entry and (indent > heading_indent or entry[1] in names):
            entry_indent = indent
            yield True, f"    {entry[1]}: {entry[2]}"
        else:
            heading_indent = None
            yield False, line
