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
