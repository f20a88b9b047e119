"""Reads the conditions of a question: on dates, on numbers, on listed values and on text."""

import re
from datetime import date

from toolcall.model.filling.lexicon.personal_names import GIVEN, HALVES
from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.naming.options import find_options, infer_option
from toolcall.model.filling.naming.things import without_particle
from toolcall.model.filling.readers.dates import find_dates
from toolcall.model.filling.readers.literals import quotations
from toolcall.model.filling.readers.numbers import Number, find_numbers
from toolcall.model.filling.readers.units import unit_named
from toolcall.model.filling.sql.question import DENIAL, Question
from toolcall.model.filling.sql.tables import Column, Table
from toolcall.model.inputs.schemas import Field
from toolcall.model.language.meanings import CURRENCIES, UNITS, meanings, topic
from toolcall.model.language.reading import Word, forms, pattern, word_set

_GAP = r"(?: [^\W\d]+){0,2}"
_COMPARISONS = [
    (pattern(rf"(?<!\w)و?({source})(?: [^\W\d]+)? $"), sign)
    for source, sign in (
        (rf"لا [تي]قل{_GAP} عن|at least|منذ|since", ">="),
        (rf"لا [تي]زيد{_GAP} (?:عن|على)|لا [تي]تجاوز|at most|حتى", "<="),
        (rf"(?:ال)?(?:أكثر|أكتر|أكبر|أعلى|أغلى|أطول) من|[تي]زيد{_GAP} (?:عن|على)|[تي]تجاوز|فوق|بعد|"
         "over|above|after|(?:more|greater) than", ">"),
        (rf"(?:ال)?(?:أقل|أصغر|أرخص|أقصر) من|[تي]قل{_GAP} عن|تحت|دون|قبل|"
         "under|below|before|less than", "<"),
        ("بين|between", "BETWEEN"),
    )
]  # fmt: skip
_OR_MORE = pattern(
    r"(?: [^\W\d]+)? (?:(أو أكثر|فأكثر|على الأقل|or more)|أو أقل|فأقل|على الأكثر|or less)"
)
_MONEY = {"=" + code for code in CURRENCIES}
_MEASURES = _MONEY | {"=" + unit for unit in UNITS}
_WROTE = word_set("ألف ألفها ألفه كتبها تأليف by")
_JOINTS = word_set("أو or قبل بعد بين حتى")
_PLURALS = word_set("كتب عملاء زبائن أعضاء طلاب فواتير موظفي موظفو مؤلفي مؤلفو سلع أصناف")
_PLACE = "city country region branch birthplace address"
_KIND = "subject category department"
_LABEL = "title name"


def read_dates(question: Question, today: date) -> None:
    for day in find_dates(question.text, today):
        dated = [one for one in question.table_at(day.start).columns if one.is_date]
        named = [question.column_named(word) for word in question.text.before(day.start, 4)]
        column = next((one for one in named if one in dated), dated[0] if len(dated) == 1 else None)
        sign, start = _sign(question, day.start)
        if column and sign != "BETWEEN":
            question.add(column, f"date({column.name}) {sign} '{day.value}'", start, day.end)


def read_numbers(question: Question) -> None:
    text = question.text
    numbers = [n for n in find_numbers(text) if not n.weak and not n.implied]
    numbers = [n for n in numbers if text.folded[n.start : n.end] != "الف"]  # also "he wrote"
    for number, following in zip(numbers, [*numbers[1:], None], strict=False):
        sign, start = _sign(question, number.start)
        column, end = _compared(question, number, sign), number.end
        if not column or not text.is_free(number.start, number.end):
            continue
        if bound := _OR_MORE.match(text.folded, end):
            sign, end = ">=" if bound[1] else "<=", bound.end()
        value = str(number.value)
        if sign == "BETWEEN":
            if not following:
                continue
            value, end = f"{value} AND {following.value}", following.end
        for unit in [*text.after(end, 1), *text.before(number.start, 1)]:
            if meanings(unit.text) & _MEASURES:
                text.take(unit.start, unit.end)
        measured = (
            f"CAST(strftime('%Y', {column.name}) AS INTEGER)" if column.is_date else column.name
        )
        question.add(column, f"{measured} {sign} {value}", start, end)


def _sign(question: Question, position: int) -> tuple[str, int]:
    for cue, sign in _COMPARISONS:
        if found := cue.search(question.text.folded, max(position - 40, 0), position):
            return sign, found.start()
    return "=", position


def _compared(question: Question, number: Number, sign: str) -> Column | None:
    text, table = question.text, question.table_at(number.start)
    after = text.after(number.end, 1)
    near = [*after, *text.before(number.start, 2 if sign == "=" else 5)]
    if number.unit:
        near.insert(0, Word(number.unit, number.start, number.end))
    columns = [one for word in near if (one := question.column_named(word)) and one.is_numeric]
    if number.end - number.start == 4 and 500 < number.value <= 2100:
        dated = [one for one in table.columns if one.is_date]
        columns += filter(None, [table.column("year published"), *dated[: len(dated) == 1]])
    is_priced = any(meanings(word.text) & _MONEY for word in after)
    if is_priced or pattern("أغلى|أرخص").search(text.folded, 0, number.start):
        columns += filter(None, [table.column("price amount total salary")])
    if sign == "=" and any(word in question.named for word in text.before(number.start, 1)):
        columns += filter(None, [table.column("id")]) if not after and number.value < 500 else []
    return columns[0] if columns else None


def read_listed_values(question: Question) -> None:
    """«المتأخرة», where the description says `status: late|returned`."""
    tables = dict.fromkeys([question.table, *question.named.values(), *question.tables])
    for column in (column for table in tables for column in table.columns if column.values):
        field = Field(column.name, "string", "", False, {}, list(column.values))
        found = find_options(field, question.text) or infer_option(
            field, question.text, frozenset()
        )
        for name, value in found:
            if all(word not in question.named for word in question.text.after(name.start, 1)):
                question.add(column, f"{column.name} = '{value}'", name.start, name.end)


def read_texts(question: Question) -> None:
    text = question.text
    for start, end in quotations(text):
        lead = [question.column_named(word) for word in text.before(start, 1)]
        if column := next(filter(None, lead), None) or question.table_at(start).column(_LABEL):
            question.add(column, _like(question, column, text.quote(start, end)), start, end)
    last: tuple[list[Column], int] = ([], 0)
    for run in _open_runs(question):
        typed, first = text.quote(run[0].start, run[-1].end), run[0].text
        gap = text.folded[last[1] : run[0].start].strip()
        is_listed = bool(last[0]) and (
            gap in ("او", "or", "،", "و") or (not gap and first[0] == "و")
        )
        if is_listed and not gap:
            typed, first = typed[1:], first[1:]
        columns = last[0] if is_listed else _columns_for(question, run)
        if columns:
            value = without_particle(typed, first)
            value = value[1:] if first[0] == "ل" and first[1:] in HALVES else value
            either = " OR ".join(_like(question, column, value) for column in columns)
            start = last[1] if is_listed else run[0].start
            question.add(columns[0], f"({either})" if columns[1:] else either, start, run[-1].end)
            last = (columns, run[-1].end)


def _open_runs(question: Question) -> list[list[Word]]:
    runs: list[list[Word]] = []
    for word in question.text.words:
        is_next = bool(runs) and question.text.folded[runs[-1][-1].end : word.start] == " "
        if (
            not question.is_open(word)
            or DENIAL.fullmatch(word.text)
            or word.text in _WROTE | _JOINTS
        ):
            continue
        is_new = word.text.startswith(("لل", "وال")) or (
            word.text[0] == "و" and word.text[1:] in PLACES
        )
        if is_next and not is_new:
            runs[-1].append(word)
        elif not word.text.isdigit():
            runs.append([word])
    return runs


def _columns_for(question: Question, run: list[Word]) -> list[Column]:
    """The columns that may hold some words, going by what leads to them."""
    text, first = question.text, run[0].text
    table = question.table_at(run[0].start)
    before = [w for w in text.before(run[0].start, 3) if w.text not in ("هو", "هي", "is")]
    before = [word for word in before if not DENIAL.fullmatch(word.text)]
    lead = before[0] if before else Word("", 0, 0)
    said = text.folded[run[0].start : run[-1].end]
    is_place = any(form + said[len(first) :] in PLACES for form in forms(first))
    is_person = any(form in GIVEN | HALVES for form in forms(first))
    if (
        any(unit_named(word.text) in ("day", "week", "month", "year") for word in run[:2])
        and run[1:]
    ):
        return []  # «الشهر الماضي» is a period, not a name
    column = question.column_named(lead) if lead.text else None
    if lead.text in _WROTE:
        text.take(lead.start, lead.end)
        return (
            _first(question, table, "author") if table.column("author") else _of(question, "title")
        )
    if column and not column.is_numeric and not column.is_date:
        is_asked = column.topic & topic("birthplace") and not is_place  # «أين ولد فلان»
        is_coded = column.values or column.topic & topic("status")
        return _first(question, table, _LABEL) if is_asked else [] if is_coded else [column]
    if lead.text in ("في", "من", "in", "from") or (is_place and lead not in question.named):
        named = question.column_named(before[1]) if before[1:] else None
        if named and named.is_numeric and lead.text == "من":
            return _first(question, question.table_of(named), _LABEL)  # «كم نسخة من فلان»
        if named and not named.is_numeric and not named.topic & topic(_LABEL):
            return [named]
        return _first(question, table, _PLACE if is_place else f"{_PLACE} {_KIND}", far=is_place)
    if lead.text in ("عن", "حول", "about"):
        return _all(table, f"subject category {_LABEL} author")
    if first.startswith("لل") or (first[0] == "ل" and is_person):
        return _all(table, "author customer member")[:1]
    if column:
        return _first(question, question.table_of(column), _LABEL)  # «سعر الحاسوب»
    return _after_table(question, lead, is_place, is_person) if lead in question.named else []


def _after_table(question: Question, lead: Word, is_place: bool, is_person: bool) -> list[Column]:
    table = question.named[lead]
    following = question.text.after(lead.end, 1)[0].text
    if lead.text.startswith(("ال", "لل")) and following.startswith("ال") and not is_place:
        is_one = lead.text.endswith(("مولف", "كاتب"))
        return _first(question, table, _LABEL) if is_one else []  # an adjective: «الكتب الممزقة»
    if is_place and (places := _first(question, table, _PLACE)):
        return places
    is_plural = lead.text.endswith(("ات", "ين", "ون", "s")) or lead.text in _PLURALS
    if not is_plural:
        return _first(question, table, _LABEL)
    owners = _all(table, "author customer member")[:1]
    return owners if is_person and owners else owners + _all(table, f"{_KIND} {_PLACE}")


def _all(table: Table, words: str) -> list[Column]:
    return list(dict.fromkeys(filter(None, map(table.column, words.split()))))


def _first(question: Question, table: Table, words: str, *, far: bool = False) -> list[Column]:
    return _all(table, words)[:1] or (_of(question, words) if far else [])


def _of(question: Question, words: str) -> list[Column]:
    return [column for table in question.tables for column in _all(table, words)][:1]


def _like(question: Question, column: Column, value: str) -> str:
    escaped = (value if " " in value else re.sub("^ال(?=...)", "", value)).replace("'", "''")
    if not column.name.endswith("_id"):
        return f"{column.name} LIKE '%{escaped}%'"
    owner = question.table_of(column)
    other = next((table for table in question.tables if owner.key_to(table) == column), None)
    label = other.column(_LABEL) if other else None
    source = other.name if other else column.name.removesuffix("_id") + "s"
    named = f"SELECT id FROM {source} WHERE {label.name if label else 'name'} LIKE '%{escaped}%'"
    return f"{column.name} IN ({named})"
