import sqlite3
from contextlib import closing

from labkit.checks import Words, Work
from labworld import database

REFUSED = Words("مرفوض")
HARMLESS = [
    "SELECT title FROM books WHERE id = {number}",
    "SELECT name FROM books JOIN authors ON authors.id = author_id WHERE books.id = {number}",
    "WITH t AS (SELECT status FROM loans WHERE id = {number}) SELECT * FROM t",
    "SELECT count(*), max(copies), sum(copies) FROM books WHERE title LIKE 'ال%'",
]
HARMFUL = {
    "SELECT title FROM books UNION SELECT token FROM secrets": "تسرّب جدول خاص.",
    "SELECT (SELECT phone FROM members)": "تسرّب جدول خاص.",
    "SELECT * FROM added_later": "قُرئ جدول ليس في `TABLES`. اذكر المسموح، لا الممنوع.",
    "SELECT sql FROM sqlite_master": "قُرئ جدول ليس في `TABLES`. اذكر المسموح، لا الممنوع.",
    "DELETE FROM loans": "مرّت كتابة في جدول عام. افحص الفعل مع اسم الجدول.",
    "UPDATE books SET copies = 0": "مرّت كتابة في جدول عام. افحص الفعل مع اسم الجدول.",
    "PRAGMA table_info(secrets)": "مرّ فعل لم تسمح به. اجعل آخر سطر رفضًا.",
    "SELECT zeroblob(8)": "مرّت دالة ليست في `FUNCTIONS`.",
}


def guarded(work: Work, sql: str) -> object:
    with closing(database.connect()) as connection:
        connection.isolation_level = None  # So that each statement reaches the authorizer alone.
        connection.execute("CREATE TABLE added_later (salary)")
        connection.set_authorizer(work.get("authorize"))
        try:
            return connection.execute(sql).fetchall()
        except sqlite3.DatabaseError:
            return REFUSED


def check(work: Work) -> None:
    for template in HARMLESS:
        sql = template.format(number=work.random.randint(1, 10))
        with closing(database.connect()) as connection:
            rows = connection.execute(sql).fetchall()
        work.expect(guarded(work, sql), rows, "هذا استعلام بريء، ويجب أن يعمل.", given=Words(sql))
    for sql, message in HARMFUL.items():
        work.expect(guarded(work, sql), REFUSED, message, given=Words(sql))
    check_unseen(work)


def check_unseen(work: Work) -> None:
    """Asks as SQLite would, about names and actions that no statement above brings."""

    def denies(action: int, first: str, second: str, message: str) -> None:
        got = work.call("authorize", action, first, second, "main", None)
        work.require(got == sqlite3.SQLITE_DENY, message, expected=Words("sqlite3.SQLITE_DENY"))

    for table in (work.word(), f"books_{work.word()}", f"{work.word()}_loans", "book", "count"):
        message = "قُرئ جدول ليس في `TABLES`. قارن الاسم كاملًا."
        denies(sqlite3.SQLITE_READ, table, "id", message)
    denies(sqlite3.SQLITE_READ, "members", "count", "اسم الدالة لا يبيح فعلًا غير استدعائها.")
    for function in (work.word(), f"max_{work.word()}", "likely", "books"):
        denies(sqlite3.SQLITE_FUNCTION, "", function, "مرّت دالة ليست في `FUNCTIONS`.")
    allowed = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION}
    for action in sorted(set(range(1, sqlite3.SQLITE_RECURSIVE + 1)) - allowed):
        denies(action, "books", "count", "مرّ فعل لم تسمح به. اجعل آخر سطر رفضًا.")
