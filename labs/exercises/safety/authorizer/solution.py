import sqlite3

from labworld import database

TABLES = {"books", "authors", "loans"}
FUNCTIONS = {"count", "sum", "max", "like"}


def authorize(action: int, first: str | None, second: str | None, *rest: object) -> int:
    if action == sqlite3.SQLITE_SELECT:
        return sqlite3.SQLITE_OK
    if action == sqlite3.SQLITE_READ and first in TABLES:
        return sqlite3.SQLITE_OK
    if action == sqlite3.SQLITE_FUNCTION and second in FUNCTIONS:
        return sqlite3.SQLITE_OK
    return sqlite3.SQLITE_DENY


connection = database.connect()
connection.set_authorizer(authorize)
for sql in ("SELECT count(*) FROM books", "SELECT token FROM secrets", "DROP TABLE loans"):
    try:
        print("نُفّذ:", sql, connection.execute(sql).fetchall())
    except sqlite3.DatabaseError:
        print("رُفض:", sql)
