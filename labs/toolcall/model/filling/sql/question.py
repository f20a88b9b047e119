"""A question about tables while it is being read. Every word must be accounted for."""

from toolcall.model.filling.lexicon.grammar import is_small
from toolcall.model.filling.lexicon.personal_names import GIVEN
from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.sql.tables import Column, Table, is_near
from toolcall.model.language.meanings import is_command, meanings, topic
from toolcall.model.language.reading import Passage, Word, any_of, word_set

_SETTING = topic(
    "database table sql query قاعدة بيانات جدول استعلام library فهرس داخلية موجود مسجل قائمة list "
    "all جميع معلومات تفاصيل سجلات صفوف rows records have has يملك تملك نملك تملكها تضم يضم تحتوي "
    "الذين اللواتي اللاتي التي لديهم لديها لديه لهم عندهم فيهم منهم صدر صدرت صادر نشر نشرت منشور "
    "يسكن يسكنون يعيش يعيشون يقيم يعمل يعملون مقيم ساكن live work يبلغ بلغ يكون كانوا"
)
DENIAL = any_of("غير|ليست?|ليسوا|لم|لا|عدا|باستثناء|إلا|بدون|بلا|مش|مو|خارج|not|no|except|without")
_MEANINGFUL = word_set("قبل بعد بين حتى اليوم أمس غدا آخر أو or")


class Question:
    def __init__(self, request: str, tables: tuple[Table, ...]) -> None:
        self.text, self.tables = Passage(request), tables
        self.named = {
            word: table for word in self.text.words if (table := self._table_named(word.text))
        }
        self.conditions: list[tuple[Column, str]] = []
        # The first table named is the one asked about: «كتب المؤلف فلان».
        self.table = next(iter(self.named.values()), None) or max(tables, key=self._mentions)

    @property
    def is_on_topic(self) -> bool:
        return bool(self.named or self._mentions(self.table) or len(self.tables) == 1)

    def _table_named(self, word: str) -> Table | None:
        if is_small(word) or word in ("الف", "الفها", "الفه", "كتبها"):
            return None
        exact = [table for table in self.tables if meanings(word) & table.topic]
        if exact or any(meanings(word) & c.topic for table in self.tables for c in table.columns):
            return exact[0] if exact else None
        return next((table for table in self.tables if is_near(word, table.name, 0.75)), None)

    def _mentions(self, table: Table) -> int:
        return sum(
            bool(table.column_named(w.text)) for w in self.text.words if not is_small(w.text)
        )

    def table_of(self, column: Column) -> Table:
        return next(table for table in self.tables if table.name == column.table)

    def table_at(self, position: int) -> Table:
        """The table named last before a position."""
        return [self.table, *(t for word, t in self.named.items() if word.start < position)][-1]

    def column_named(self, word: Word) -> Column | None:
        if word.text in PLACES or word.text in GIVEN:
            return None
        if word in self.named or is_small(word.text) or word.text.isdigit():
            return None
        tables = (self.table_at(word.start), self.table, *self.tables)
        return next(filter(None, (table.column_named(word.text) for table in tables)), None)

    def is_framing(self, word: Word) -> bool:
        said = word.text
        if said in _MEANINGFUL or said in PLACES or said in GIVEN or DENIAL.fullmatch(said):
            return False
        is_verb = is_command(said) or is_command(said.removeprefix("و"))
        return is_small(said) or is_verb or bool(meanings(said) & _SETTING)

    def is_open(self, word: Word) -> bool:
        """Whether a word still needs explaining."""
        is_known = word in self.named or self.is_framing(word) or self.column_named(word)
        return self.text.is_free(word.start, word.end) and not is_known

    def add(self, column: Column, condition: str, start: int, end: int) -> None:
        """Record a condition, turned round if a word of denial leads to it."""
        self.text.take(start, end)
        for word in self.text.before(start, 3):
            if DENIAL.fullmatch(word.text) and self.text.is_free(word.start, word.end):
                self.text.take(word.start, word.end)
                condition = f"NOT ({condition})"
                break
            if not (self.is_framing(word) or self.column_named(word)):
                break
        self.conditions.append((column, condition))

    def unread(self) -> list[str]:
        """The stretches that nothing explained, as they were typed."""
        spans: list[tuple[int, int]] = []
        for word in filter(self.is_open, self.text.words):
            joins = spans and word.start - spans[-1][1] < 2
            spans.append((spans.pop()[0] if joins else word.start, word.end))
        return [self.text.quote(*span) for span in spans]
