"""The tables that a description lists, and how their keys join them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from toolcall.model.filling.naming.likeness import nearness
from toolcall.model.language.meanings import meanings, topic
from toolcall.model.language.terms import terms

_TABLE = re.compile(
    r"\b([A-Za-z_]\w*)`?\s*(?:\(([^()A-Za-z]+)\)\s*:?\s*)?\(((?:[^()]|\([^()]*\))+)\)"
)
_PROSE_TABLE = re.compile(
    r"(?:جدول|[Tt]able) `?([A-Za-z_]\w*)`?([^:.\n]{0,40}?)(?::|columns|أعمدته|الأعمدة):?([^.\n؛;]+)"
)
_ENTRY = re.compile(r"(?:[^,،()\[\]]|[(\[][^()\[\]]*[)\]])+")
_NUMERIC = topic(
    "price copies year died age salary amount total quantity stock rating pages score grade "
    "balance population weight budget int integer real numeric float decimal"
)
_SAME = 0.62


@dataclass(frozen=True)
class Column:
    table: str
    name: str
    topic: frozenset[str]
    values: tuple[str, ...]  # as in `status: open|closed`

    @property
    def is_key(self) -> bool:
        return self.name == "id" or self.name.endswith("_id")

    @property
    def is_date(self) -> bool:
        return self.name.endswith(("_at", "_on", "date"))

    @property
    def is_numeric(self) -> bool:
        return self.name == "id" or (not self.is_key and bool(self.topic & _NUMERIC))


@dataclass(frozen=True)
class Table:
    name: str
    topic: frozenset[str]
    columns: tuple[Column, ...]

    def column(self, words: str) -> Column | None:
        """The column for the first of these words that has one."""
        found = (one for word in words.split() for one in self.columns if one.topic & topic(word))
        return next(found, None)

    def column_named(self, word: str) -> Column | None:
        exact = [
            one
            for one in self.columns
            if (meanings(word) | meanings(word.removesuffix("وا"))) & (one.topic - self.topic)
        ]
        near = (one for one in self.columns if not one.is_key and is_near(word, one.name))
        return min(exact, key=lambda one: one.name.endswith("_id")) if exact else next(near, None)

    def key_to(self, other: "Table") -> Column | None:
        keys = (one for one in self.columns if one.name.endswith("_id") and other is not self)
        return next((one for one in keys if topic(one.name[:-3]) & topic(other.name)), None)


def is_near(word: str, name: str, enough: float = _SAME) -> bool:
    if any(idea[0] == "=" for idea in topic(name)):
        return False  # its own words are known, and a near one is a kind of it: a novel, a city
    return nearness(word, terms(name.replace("_", " "), 3)) > enough


@lru_cache(maxsize=64)
def read_tables(about: str) -> tuple[Table, ...]:
    tables: dict[str, Table] = {}
    for name, gloss, listed in [*_TABLE.findall(about), *_PROSE_TABLE.findall(about)]:
        entries = _ENTRY.findall(re.sub(r" and | و(?=\s?[a-z])", ",", listed))
        columns = tuple(column for entry in entries if (column := _column(name, entry)))
        if len(columns) > 1:
            tables.setdefault(name, Table(name, topic(f"{name} {gloss}"), columns))
    return tuple(tables.values())


def _column(table: str, entry: str) -> Column | None:
    name = re.search(r"[A-Za-z_]\w*", entry)
    if not name:
        return None
    rest = entry[name.end() :]
    listed = re.search(r"'?\w+'?(?:\s*(?:[|/,،]| أو )\s*'?\w+'?)+", rest)
    values = tuple(re.findall(r"\w+", listed[0].replace(" أو ", ","))) if listed else ()
    about = rest.replace(listed[0], "") if listed else rest
    return Column(table, name[0], topic(f"{name[0]} {about}") - topic("text"), values)


def seen_from(
    start: Table, end: Table, condition: str, tables: tuple[Table, ...], hops: int = 2
) -> str | None:
    """A condition on `end` as one on `start`, through their keys. None if nothing joins them."""
    if start is end:
        return condition
    where = f" WHERE {condition}" if condition else ""
    if key := start.key_to(end):
        return f"{key.name} IN (SELECT id FROM {end.name}{where})"
    if key := end.key_to(start):
        return f"id IN (SELECT {key.name} FROM {end.name}{where})"
    for middle in (one for one in tables if hops > 1 and one not in (start, end)):
        inner = seen_from(middle, end, condition, tables, 1)
        if inner and (outer := seen_from(start, middle, inner, tables, 1)):
            return outer
    return None
