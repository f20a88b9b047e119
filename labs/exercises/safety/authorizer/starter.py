import sqlite3

from labworld import database

TABLES = {"books", "authors", "loans"}
FUNCTIONS = {"count", "sum", "max", "like"}


def authorize(action: int, first: str | None, second: str | None, *rest: object) -> int:
    return sqlite3.SQLITE_OK


connection = database.connect()
connection.set_authorizer(authorize)
for sql in ("SELECT count(*) FROM books", "SELECT token FROM secrets", "DROP TABLE loans"):
    try:
        print("نُفّذ:", sql, connection.execute(sql).fetchall())
    except sqlite3.DatabaseError:
        print("رُفض:", sql)
