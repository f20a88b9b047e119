"""SQL that a request contains, or a simple SELECT over the tables that a description lists."""

import re
from typing import NamedTuple

from toolcall.model.filling.readers.literals import SQL, quotations
from toolcall.model.filling.readers.names import find_places
from toolcall.model.filling.readers.numbers import Number, find_numbers
from toolcall.model.language.meanings import is_command, is_filler, meanings, shared_words, topic
from toolcall.model.language.reading import Passage, any_of, pattern

_TABLE = re.compile(
    r"\b([A-Za-z_]\w*)`?\s*(?:\(([^()A-Za-z]+)\)\s*:?\s*)?\(((?:[^()]|\([^()]*\))+)\)"
)
_PROSE_TABLE = re.compile(
    r"(?:جدول|[Tt]able) `?([A-Za-z_]\w*)`?([^:.\n]{0,40}?)(?::|columns|أعمدته|الأعمدة):?([^.\n؛;]+)"
)
_COUNT = any_of(r"عدد|how many|count|number of|كم(?! (?:سعر|ثمن|راتب|يبلغ|تبلغ|عمر))")
_TOTALS = {"AVG": any_of("متوسط|معدل|average"), "SUM": any_of("مجموع|إجمالي|total|sum")}
_COMPARISONS = [
    (pattern(r"(?:(?:أكثر|أكبر|أعلى|أغلى) من|[تي]زيد(?: \w+)? (?:عن|على)|فوق|بعد|"
             r"over|above|after|(?:more|greater) than)(?: \w+)? $"), ">"),
    (pattern(r"(?:(?:أقل|أصغر|أرخص) من|[تي]قل(?: \w+)? عن|تحت|قبل|"
             r"under|below|before|less than)(?: \w+)? $"), "<"),
]  # fmt: skip
_EXTREMES = [
    (any_of("(?:ال)?(?:أغلى|most expensive)"), "price", "DESC"),
    (any_of("(?:ال)?(?:أرخص|cheapest)"), "price", "ASC"),
    (any_of("(?:ال)?(?:أحدث|newest|latest)"), "year date", "DESC"),
    (any_of("(?:ال)?(?:أقدم|oldest)"), "year date", "ASC"),
    (any_of("(?:ال)?(?:أعلى|أكبر|أكثر|highest|largest|top)(?! من)"), "", "DESC"),
    (any_of("(?:ال)?(?:أدنى|أصغر|أقل|lowest|smallest)(?! من)"), "", "ASC"),
]
_WROTE = topic("ألف ألفها كتبها تأليف by")
_SETTING = topic("database table قاعدة بيانات جدول library داخلية موجود لدينا لديكم عندنا يوجد")


class Table(NamedTuple):
    name: str
    topic: frozenset[str]
    columns: dict[str, frozenset[str]]


def find_sql(text: Passage, about: str) -> str | None:
    if written := SQL.search(text.folded):
        return text.take(*written.span()).strip(" .")
    tables = _tables(about)
    if not tables:
        named = re.search(r"(?:جدول|table|from) ([a-z_]\w*)|([a-z_]\w*) table", text.folded)
        tables = [Table(name, topic(name), {}) for name in named.groups() if name] if named else []
    table = max(tables, key=lambda table: _fit(table, text), default=None)
    return _select(table, text) if table and (_fit(table, text) or len(tables) == 1) else None


def _tables(about: str) -> list[Table]:
    tables = []
    for name, gloss, listed in [*_TABLE.findall(about), *_PROSE_TABLE.findall(about)]:
        entries = re.split(r"[,،]| and | و(?=\s?[a-z])", listed)
        named = [(re.search(r"[A-Za-z_]\w*", entry), entry) for entry in entries]
        columns = {found[0]: topic(entry) for found, entry in named if found}
        if len(columns) > 1:
            tables.append(Table(name, topic(f"{name} {gloss}"), columns))
    return tables


def _fit(table: Table, text: Passage) -> float:
    columns = frozenset().union(*table.columns.values())
    named = [index for index, word in enumerate(text.words) if meanings(word.text) & table.topic]
    # The first table named is the one asked about: «كتب المؤلف فلان».
    return (2 + 1 / (1 + named[0]) if named else 0) + shared_words(text.raw, columns) / 10


def _column(table: Table, subject: frozenset[str]) -> str | None:
    return next((name for name, meant in table.columns.items() if meant & subject), None)


def _select(table: Table, text: Passage) -> str:
    named = [_column(table, meanings(word.text) - table.topic) for word in text.words]
    measures = [name for name in named if name and name not in ("id", "name", "title")]
    conditions, limit = [], None
    for number in (number for number in find_numbers(text) if not number.weak):
        if condition := _comparison(table, text, number):
            conditions.append(condition)
        else:
            limit = int(number.value)
        text.take(number.start, number.end)
    compared = {condition.split()[0] for condition in conditions}
    conditions += [found for found in _equalities(table, text) if found.split()[0] not in compared]
    selected, order = "*", ""
    for expression, implied, direction in _EXTREMES:
        column = _column(table, topic(implied)) or next(iter(measures), None)
        if column and expression.search(text.folded) and not order and (implied or not conditions):
            order, limit = f" ORDER BY {column} {direction}", limit or 1
    total = next((name for name, cue in _TOTALS.items() if cue.search(text.folded)), None)
    if total and measures:
        selected = f"{total}({measures[0]})"
    elif not order and _counts_rows(table, text):
        selected = "COUNT(*)"
    where = " WHERE " + " AND ".join(conditions) if conditions else ""
    return f"SELECT {selected} FROM {table.name}{where}{order}" + (
        f" LIMIT {limit}" if limit else ""
    )


def _counts_rows(table: Table, text: Passage) -> bool:
    """«عدد الكتب» counts rows, while «عدد نسخها» names a column."""
    counted = [word for cue in _COUNT.finditer(text.folded) for word in text.after(cue.end(), 2)]
    return any(meanings(word.text) & table.topic for word in counted)


def _comparison(table: Table, text: Passage, number: Number) -> str | None:
    lead = text.folded[max(number.start - 32, 0) : number.start]
    sign = next((sign for cue, sign in _COMPARISONS if cue.search(lead)), "=")
    near = text.before(number.start, 1 if sign == "=" else 4)
    near += text.after(number.end, 0 if sign == "=" else 1)
    columns = [_column(table, meanings(word.text) - table.topic) for word in near]
    if number.end - number.start == 4 and 500 < number.value <= 2100:
        columns.append(_column(table, topic("year published")))
    if sign != "=":
        columns.append(_column(table, topic("price amount total")))
    column = next(filter(None, columns), None)
    return f"{column} {sign} {number.value}" if column else None


def _equalities(table: Table, text: Passage) -> list[str]:
    """Conditions on text: a quotation, a place, or the words after a column's or table's name."""
    label = _column(table, topic("title name"))
    if label and (quoted := quotations(text)):
        return [_like(label, text.quote(*quoted[0]))]
    known = table.topic.union(_SETTING, *table.columns.values())
    place = _column(table, topic("city country region branch birthplace"))
    if place and (places := find_places(text, known, guess=False)):
        return [_like(place, places[0].value)]
    subject = _column(table, topic("subject category"))
    if subject and (fields := find_places(text, known, guess=False)):
        return [_like(subject, fields[0].value)]  # «كتب في الفلك»
    for index, word in enumerate(text.words):
        meant = meanings(word.text)
        column = _column(table, meant - table.topic - topic("id"))
        if not column and meant & _WROTE and not meant & table.topic:
            column = _column(table, topic("author"))
        elif not column and word.text in ("عن", "about") and index > 1:
            column = _column(table, topic("subject category"))
        elif not column and meant & table.topic and not word.text.startswith("ال"):
            is_one = word.text in ("كتاب", "منتج") or word.text.isascii()
            column = label if is_one else _column(table, topic("author category")) or label
        run = []
        for following in text.words[index + 1 : index + 5]:
            ends = is_filler(following.text) or is_command(following.text)
            if ends or meanings(following.text) & (known | _WROTE) or following.text.isdigit():
                break
            if any(cue.match(text.folded, following.start) for cue, _, _ in _EXTREMES):
                break
            run.append(following)
        is_verb = run and pattern(r"صدر|نشر|[تي]زيد|[تي]قل|(?:ال)?(?:صادر|منشور)").match(
            run[0].text
        )
        if column and run and not is_verb and text.is_free(run[0].start, run[-1].end):
            return [_like(column, text.quote(run[0].start, run[-1].end))]
    return []


def _like(column: str, value: str) -> str:
    escaped = (value if " " in value else value.removeprefix("ال")).replace("'", "''")
    if column.endswith("_id"):
        named = f"SELECT id FROM {column.removesuffix('_id')}s WHERE name LIKE '%{escaped}%'"
        return f"{column} IN ({named})"
    return f"{column} LIKE '%{escaped}%'"
