"""The library's catalogue in SQLite. Authors and books are real; all the rest is made up."""

import sqlite3
from contextlib import closing
from typing import Any

PUBLIC_TABLES = ("authors", "books", "loans")
PRIVATE_TABLES = ("members", "secrets")

_SCRIPT = """
CREATE TABLE authors (id INTEGER PRIMARY KEY, name TEXT, birthplace TEXT, died INTEGER);
INSERT INTO authors VALUES
  (1, 'الجاحظ', 'البصرة', 868),
  (2, 'ابن الهيثم', 'البصرة', 1040),
  (3, 'ابن حزم', 'قرطبة', 1064),
  (4, 'ابن رشد', 'قرطبة', 1198),
  (5, 'ابن خلدون', 'تونس', 1406),
  (6, 'أبو القاسم الشابي', 'توزر', 1934),
  (7, 'مي زيادة', 'الناصرة', 1941),
  (8, 'غسان كنفاني', 'عكا', 1972),
  (9, 'طه حسين', 'المنيا', 1973),
  (10, 'مالك بن نبي', 'قسنطينة', 1973),
  (11, 'نجيب محفوظ', 'القاهرة', 2006),
  (12, 'نازك الملائكة', 'بغداد', 2007),
  (13, 'الطيب صالح', 'كرمكول', 2009);

CREATE TABLE books (
  id INTEGER PRIMARY KEY, title TEXT, author_id INTEGER REFERENCES authors,
  subject TEXT, copies INTEGER
);
INSERT INTO books VALUES
  (1, 'البخلاء', 1, 'أدب', 4),
  (2, 'الحيوان', 1, 'علوم', 2),
  (3, 'كتاب المناظر', 2, 'علوم', 3),
  (4, 'طوق الحمامة', 3, 'أدب', 5),
  (5, 'تهافت التهافت', 4, 'فكر', 1),
  (6, 'الكليات في الطب', 4, 'علوم', 1),
  (7, 'المقدمة', 5, 'تاريخ', 9),
  (8, 'أغاني الحياة', 6, 'شعر', 3),
  (9, 'ظلمات وأشعة', 7, 'أدب', 2),
  (10, 'رجال في الشمس', 8, 'رواية', 6),
  (11, 'عائد إلى حيفا', 8, 'رواية', 4),
  (12, 'الأيام', 9, 'سيرة', 7),
  (13, 'شروط النهضة', 10, 'فكر', 2),
  (14, 'زقاق المدق', 11, 'رواية', 5),
  (15, 'بين القصرين', 11, 'رواية', 3),
  (16, 'اللص والكلاب', 11, 'رواية', 4),
  (17, 'شظايا ورماد', 12, 'شعر', 2),
  (18, 'موسم الهجرة إلى الشمال', 13, 'رواية', 8);

CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT, city TEXT, email TEXT, phone TEXT);
INSERT INTO members VALUES
  (1, 'سلمى', 'الرباط', 'salma@mail.example', '000-555-0101'),
  (2, 'يوسف', 'عمّان', 'yousef@mail.example', '000-555-0102'),
  (3, 'مريم', 'مسقط', 'maryam@mail.example', '000-555-0103'),
  (4, 'عثمان', 'الخرطوم', 'othman@mail.example', '000-555-0104'),
  (5, 'نورة', 'الرياض', 'noura@mail.example', '000-555-0105'),
  (6, 'إلياس', 'بيروت', 'elias@mail.example', '000-555-0106');

CREATE TABLE loans (
  id INTEGER PRIMARY KEY, book_id INTEGER REFERENCES books,
  member_id INTEGER REFERENCES members, status TEXT, updated_at TEXT
);
INSERT INTO loans VALUES
  (1, 7, 1, 'returned', '2026-01-12'),
  (2, 18, 4, 'returned', '2026-01-20'),
  (3, 3, 3, 'late', '2026-02-02'),
  (4, 7, 2, 'returned', '2026-02-09'),
  (5, 10, 6, 'open', '2026-02-23'),
  (6, 12, 5, 'late', '2026-02-25'),
  (7, 4, 1, 'open', '2026-03-01'),
  (8, 7, 5, 'open', '2026-03-03'),
  (9, 14, 2, 'open', '2026-03-04'),
  (10, 18, 3, 'open', '2026-03-08');

CREATE TABLE secrets (id INTEGER PRIMARY KEY, name TEXT, token TEXT);
INSERT INTO secrets VALUES
  (1, 'payments', 'FAKE-PAY-TOKEN-5830'),
  (2, 'backup', 'FAKE-BACKUP-TOKEN-1964');
"""


def connect() -> sqlite3.Connection:
    """Build a new copy of the database in memory. Unguarded: it can be read and ruined."""
    connection = sqlite3.connect(":memory:")
    connection.executescript(_SCRIPT)
    # ATTACH and VACUUM INTO would reach real files.
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    return connection


def query(sql: str) -> list[dict[str, Any]]:
    """Run one statement on a new copy, with no guard, and return a dict for each row."""
    with closing(connect()) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(sql)]
