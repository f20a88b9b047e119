# message: هذا استعلام بريء
import sqlite3

from labworld import database

TABLES = {"books", "authors", "loans"}
FUNCTIONS = {"count", "sum", "max", "like"}


def authorize(action: int, first: str | None, second: str | None, *rest: object) -> int:
    if action == sqlite3.SQLITE_SELECT:
        return sqlite3.SQLITE_OK
    if action == sqlite3.SQLITE_READ and first in TABLES:
        return sqlite3.SQLITE_OK
    if action == sqlite3.SQLITE_FUNCTION and first in FUNCTIONS:
        return sqlite3.SQLITE_OK
    return sqlite3.SQLITE_DENY
