"""One idea in five shapes. `*_to` starts from Chat Completions, and `*_from` returns to it."""

from toolcall.formats.choices import choice_from, choice_to
from toolcall.formats.definitions import definition_from, definition_to
from toolcall.formats.drafts import to_2020_12
from toolcall.formats.inline import inline_refs
from toolcall.formats.messages import call_from, call_to, result_from, result_to
from toolcall.formats.names import Names, name_problems
from toolcall.formats.providers import LABELS, PROVIDERS, FormatError
from toolcall.formats.reading import read_definitions
from toolcall.formats.refusals import cautions, refusals, strict_refusals
from toolcall.formats.strict import strict_problems, strict_schema

__all__ = [
    "LABELS",
    "PROVIDERS",
    "FormatError",
    "Names",
    "call_from",
    "call_to",
    "cautions",
    "choice_from",
    "choice_to",
    "definition_from",
    "definition_to",
    "inline_refs",
    "name_problems",
    "read_definitions",
    "refusals",
    "result_from",
    "result_to",
    "strict_problems",
    "strict_refusals",
    "strict_schema",
    "to_2020_12",
]
