"""What is wrong with a value, and how a message quotes a place and a value."""

import json
import math
import reprlib
from dataclasses import dataclass
from typing import Any

Path = tuple[str | int, ...]

MAX_DEPTH = 64
MAX_QUOTED = 80
MAX_LISTED = 30
LARGEST_NUMBER = 1e308


@dataclass(frozen=True)
class Problem:
    """One fault: where it is, the schema keyword that it breaks, and an Arabic message."""

    path: Path
    keyword: str
    message: str

    def __str__(self) -> str:
        return self.message


def backticked(text: str, limit: int = MAX_QUOTED) -> str:
    """Put text in backticks, shortened, with invisible characters made visible."""
    shown = "".join(
        letter if letter.isprintable() and letter != "`" else f"\\u{ord(letter):04x}"
        for letter in text[:limit]
    )
    return f"`{shown}…`" if len(text) > limit else f"`{shown}`"


def quote(value: Any) -> str:
    """A value as short JSON in backticks."""
    try:
        return backticked(json.dumps(value, ensure_ascii=False))
    except (TypeError, ValueError):
        return backticked(reprlib.repr(value))


def listed(items: list[str], separator: str = "، ", total: int | None = None) -> str:
    """Join items, leaving out the end of a long list. `total` counts a list already cut short."""
    total = total or len(items)
    more = f" وغيرها (العدد الكلي {total})" if total > MAX_LISTED else ""
    return separator.join(items[:MAX_LISTED]) + more


def place(path: Path) -> str:
    """A path as a programmer writes it: `stops[0].city`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return backticked("".join(steps).removeprefix(".") or '""', limit=160)


def schema_place(path: Path) -> str:
    """A path into a schema, where the empty one is its root."""
    return place(path) if path else "جذر المخطط"


def json_problem(value: Any, path: Path = (), max_depth: int = MAX_DEPTH) -> Problem | None:
    """Find what JSON cannot carry and a validator would let through or choke on."""
    where = f"قيمة {place(path)}" if path and not isinstance(value, str | dict | list) else "القيمة"
    if isinstance(value, float) and not math.isfinite(value):
        message = f"يجب أن تكون {where} عددًا محدودًا، لكن وصل {quote(value)}، ولا وجود له في JSON."
        return Problem(path, "type", message)
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        return Problem(path, "type", f"{where} عدد أكبر من أن يُحسب به؛ الحد `1e308`.")
    if not isinstance(value, dict | list):
        return None
    if len(path) >= max_depth:
        message = f"التداخل في {place(path[:1])} أعمق من الحد المسموح به، وهو {max_depth}."
        return Problem(path[:1], "depth", message)
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(value, dict) and not isinstance(key, str):
            return Problem(path, "type", f"أسماء الخصائص في JSON نصوص، لكن وصل الاسم {quote(key)}.")
        if problem := json_problem(item, (*path, key), max_depth):
            return problem
    return None
