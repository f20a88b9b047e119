"""SQL that a request contains, or a SELECT that covers the whole of its question."""

import re
from datetime import date

from toolcall.model.filling.readers.literals import SQL
from toolcall.model.filling.readers.numbers import find_numbers
from toolcall.model.filling.sql import conditions
from toolcall.model.filling.sql.question import DENIAL, Question
from toolcall.model.filling.sql.tables import Column, Table, read_tables, seen_from
from toolcall.model.language.meanings import topic
from toolcall.model.language.reading import Passage, any_of

MOST_WORDS = 60
_COUNT = any_of(r"ب?عدد|how many|count|number of|كم|كام|شحال|قديش|شكد")
_TOTALS = {"AVG": any_of("متوسط|معدل|average"), "SUM": any_of("مجموع|إجمالي|total|sum")}
_EXTREMES = [
    (any_of("(?:ال)?(?:أغلى|most expensive)"), "price", "DESC"),
    (any_of("(?:ال)?(?:أرخص|cheapest)"), "price", "ASC"),
    (any_of("(?:ال)?(?:أحدث|newest|latest)|آخر"), "year date", "DESC"),
    (any_of("(?:ال)?(?:أقدم|oldest)"), "year date", "ASC"),
    (any_of("(?:ال)?(?:أعلى|أكبر|أكثر|أكتر|highest|largest|top|most)"), "", "DESC"),
    (any_of("(?:ال)?(?:أدنى|أصغر|أقل|lowest|smallest)"), "", "ASC"),
]
_SORTED = any_of("رتب|مرتب[ةي]?ن?|رتبها|sort|sorted|order")
_DIRECTION = any_of("(تنازليا?|desc|descending)|تصاعديا?|أبجديا|asc|ascending")
_EACH = any_of("لكل|(?:في|من) كل|ب?حسب|per|by")
_FIRST = any_of("أول|first")
_CHANGE = any_of("احذف|امسح|أضف|ضيف|حدث|عدل|أنشئ|delete|remove|add|insert|update")


def find_sql(text: Passage, about: str, today: date, unread: list[str]) -> str | None:
    """None, with the words in `unread`, if any part of the question has no place in the SQL."""
    if written := SQL.search(text.folded):
        return text.take(*written.span()).strip(" .")
    tables = read_tables(about)
    if not tables:
        named = re.search(r"(?:جدول|table|from) ([a-z_]\w*)|([a-z_]\w*) table", text.folded)
        tables = tuple(
            Table(name, topic(name), ()) for name in (named.groups() if named else ()) if name
        )
    if not tables or len(text.words) > MOST_WORDS:
        return None
    question = Question(text.raw, tables)
    if not question.is_on_topic:
        unread += question.unread()
        return None
    if change := _CHANGE.match(text.folded):
        unread.append(text.quote(*change.span()))
        return None
    statement = _select(question, today)
    if left := question.unread() or ([] if statement else [text.raw]):
        unread += left
        return None
    text.take(0, len(text.folded))
    return statement


def _select(question: Question, today: date) -> str | None:
    conditions.read_dates(question, today)
    conditions.read_numbers(question)
    conditions.read_listed_values(question)
    order, limit = _order(question)
    selected, group = _selected(question, order)
    limit = _limit(question) or limit
    conditions.read_texts(question)
    where = _where(question, f"{selected} {group} {order}")
    clauses = {"WHERE": where, "GROUP BY": group, "ORDER BY": order, "LIMIT": limit}
    tail = "".join(f" {keyword} {value}" for keyword, value in clauses.items() if value)
    return (
        None
        if where is None or not selected
        else f"SELECT {selected} FROM {question.table.name}{tail}"
    )


def _columns_from(question: Question, position: int, count: int = 3) -> list[Column]:
    named = map(question.column_named, question.text.after(position, count))
    return [column for column in named if column and column.table == question.table.name]


def _order(question: Question) -> tuple[str, int]:
    text, table = question.text, question.table
    for cue in text.search(_SORTED):
        for column in _columns_from(question, cue.end(), 5)[:1]:
            directions = text.search(_DIRECTION)
            for found in (cue, *directions, *text.search(_EACH)):
                text.take(*found.span())
            return column.name + " DESC" * any(found[1] for found in directions), 0
    for expression, implied, direction in _EXTREMES:
        for cue in text.search(expression):
            measures = [one for one in _columns_from(question, 0, MOST_WORDS) if one.is_numeric]
            dated = [one for one in table.columns if one.is_date and "date" in implied]
            keys = [one.name for one in (table.column(implied), *dated) if one]
            keys += [one.name for one in measures if not implied]
            # «أكثر المؤلفين كتبًا» counts the rows that point at each.
            for other in question.named.values() if not implied else []:
                if key := other.key_to(table):
                    keys.append(
                        f"(SELECT COUNT(*) FROM {other.name} WHERE {key.name} = {table.name}.id)"
                    )
            if keys:
                text.take(*cue.span())
                return f"{keys[0]} {direction}", 1
    return "", 0


def _selected(question: Question, order: str) -> tuple[str, str]:
    """What is selected, and the column that it is grouped by."""
    text, selected = question.text, "*"
    for name, expression in _TOTALS.items():
        for cue in text.search(expression):
            for column in [one for one in _columns_from(question, cue.end()) if one.is_numeric][:1]:
                text.take(*cue.span())
                selected = f"{name}({column.name})"
    for cue in text.search(_COUNT):
        text.take(*cue.span())
        # «عدد الكتب» counts rows, while «عدد نسخها» names a column.
        counted = [word for word in text.after(cue.end(), 2) if not _COUNT.fullmatch(word.text)]
        if selected == "*" and not order and counted and counted[0] in question.named:
            selected = "COUNT(*)"
    for cue in text.search(_EACH) if selected != "*" else []:
        text.take(*cue.span())
        others = [question.named.get(word) for word in text.after(cue.end(), 1)]
        for other in filter(None, others):
            if (key := question.table.key_to(other)) and (label := other.column("name title")):
                name = (
                    f"(SELECT {label.name} FROM {other.name} WHERE id = {key.name}) AS {label.name}"
                )
                return f"{name}, {selected}", f"{key.name}"
        for column in _columns_from(question, cue.end(), 1):
            return f"{column.name}, {selected}", column.name
        return "", ""
    return selected, ""


def _limit(question: Question) -> int:
    """A number that counts the rows wanted: «أغلى ثلاثة كتب»."""
    text = question.text
    for number in find_numbers(text):
        counted = text.after(number.start if number.unit else number.end, 1)
        counts_rows = counted and question.named.get(counted[0]) is question.table
        if counts_rows and not number.weak and number.value == int(number.value) > 0:
            for first in text.search(_FIRST):
                text.take(*first.span())
            text.take(number.start, number.end)
            return int(number.value)
    return 0


def _where(question: Question, used: str) -> str | None:
    """None if a condition is on a table that no key leads to."""
    by_column: dict[Column, list[str]] = {}
    for column, condition in question.conditions:
        by_column.setdefault(column, []).append(condition)
    by_table: dict[Table, list[str]] = {}
    for column, listed in by_column.items():
        is_choice = listed[1:] and all(re.search("LIKE| = ", c) and c[:3] != "NOT" for c in listed)
        joined = [f"({' OR '.join(listed)})"] if is_choice else listed
        by_table.setdefault(question.table_of(column), []).extend(joined)
    parts = [
        seen_from(question.table, table, " AND ".join(listed), question.tables)
        for table, listed in by_table.items()
    ]
    # A table named with no condition still narrows: «المؤلفون الذين ليس لهم كتب».
    for word, table in question.named.items():
        if table is question.table or table in by_table or table.name in f"{used} {parts}":
            continue
        linked = seen_from(question.table, table, "", question.tables)
        denials = [one for one in question.text.before(word.start, 3) if DENIAL.fullmatch(one.text)]
        for denial in denials:
            question.text.take(denial.start, denial.end)
        parts.append(f"NOT ({linked})" if linked and denials else linked)
    return None if None in parts else " AND ".join(dict.fromkeys(map(str, parts)))
