"""Compares a call's arguments with the ones that a case lists, and with no others."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from toolcall.arguments import convert_digits
from toolcall.arguments.digits import to_ascii_digits
from toolcall.shapes import Schema
from toolcall.shapes.problems import Path, place, quote


def differences(expected: dict[str, Any], got: dict[str, Any], schema: Schema) -> list[str]:
    """Each listed argument that the call got wrong, in Arabic."""
    declared = schema["properties"] if isinstance(schema.get("properties"), dict) else {}
    defaults = {
        name: one["default"]
        for name, one in declared.items()
        if isinstance(one, dict) and "default" in one and expected.get(name) is not None
    }
    # Only the case's writer is forgiven «٣» for 3. The model's values reach the tool as they are.
    found = list(_differences(convert_digits(schema, expected)[0], defaults | got, ()))
    unknown = [name for name in expected if name not in declared and name not in got]
    return found + [f"وليس في مخطط الأداة {place((name,))}." for name in unknown if found]


def _differences(expected: Any, got: Any, path: Path) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(got, dict):
        for name, value in expected.items():
            if name in got or value is None:
                yield from _differences(value, got.get(name), (*path, name))
            else:
                yield f"لم يرسل {place((*path, name))}، والمتوقع {quote(value)}."
    elif isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        for index, (wanted, given) in enumerate(zip(expected, got, strict=True)):
            yield from _differences(wanted, given, (*path, index))
    elif not _same(expected, got):
        yield f"أرسل في {place(path)} القيمة {quote(got)}، والمتوقع {quote(expected)}."


def _same(expected: Any, got: Any) -> bool:
    if isinstance(expected, str) and isinstance(got, str):
        wanted, given = (unicodedata.normalize("NFC", text.strip()) for text in (expected, got))
        return given in (wanted, to_ascii_digits(wanted))
    return bool(expected == got) and isinstance(expected, bool) == isinstance(got, bool)
