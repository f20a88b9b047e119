"""Read-only SQL. SQLite itself says what a statement would do; its text is never matched."""

import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from typing import Any

from toolcall import ToolError
from toolcall.guards.allowlists import names

SAFE_FUNCTIONS = frozenset(
    {"avg", "count", "group_concat", "max", "min", "sum", "total"}
    | {"abs", "round", "coalesce", "ifnull", "iif", "nullif", "typeof"}
    | {"instr", "length", "like", "lower", "replace", "substr", "substring", "trim", "upper"}
    | {"date", "datetime", "julianday", "strftime", "time"}
    | {"dense_rank", "lag", "lead", "rank", "row_number"}
)
MAX_SQL_CHARS = 5000
_PROGRAM_COLUMNS = 8
_LIMITS = {sqlite3.SQLITE_LIMIT_LENGTH: 20_000, sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 200}


def read_only_query(
    connection: sqlite3.Connection,
    sql: str,
    *,
    tables: Collection[str],
    functions: Collection[str] = SAFE_FUNCTIONS,
    seconds: float = 1.0,
    max_rows: int = 50,
    max_chars: int = 4000,
) -> dict[str, Any]:
    """Run one SELECT on the allowed tables, and return its columns, rows and `truncated`."""
    if len(sql) > MAX_SQL_CHARS:
        raise ToolError(f"الاستعلام أطول من الحد المسموح ({MAX_SQL_CHARS} حرف).")
    if not sql.strip():
        raise ToolError("الاستعلام فارغ. اكتب جملة `SELECT` واحدة.")
    tables, functions = names(tables), names(functions)
    # One text for "forbidden" and "not there", or the difference would reveal what exists.
    refusal = (
        "رُفض الاستعلام. المسموح جملة قراءة واحدة (`SELECT`) من هذه الجداول وأعمدتها: "
        + "، ".join(_describe(connection, table) for table in tables)
    )
    allowed = {table.lower() for table in tables}
    schema = _rows(connection, "SELECT tbl_name, rootpage FROM sqlite_master")
    pages = {page for table, page in schema if table.decode().lower() in allowed}
    try:
        with _restricted(connection, allowed, functions, seconds):
            if not _opens_only(connection, sql, pages):
                raise ToolError(refusal)
            with closing(_cursor(connection)) as cursor:
                return _fetch(cursor.execute(sql), max_rows, max_chars)
    except (sqlite3.Error, UnicodeError) as error:
        raise ToolError(_explain(str(error), functions) or refusal) from None


@contextmanager
def _restricted(
    connection: sqlite3.Connection, tables: set[str], functions: Collection[str], seconds: float
) -> Iterator[None]:
    """Refuse all but reading, bound time and size, and afterwards lift the restrictions."""
    deadline = time.monotonic() + seconds

    def authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_READ:
            # count(*) reads no column and may name a WITH clause; _opens_only judges it.
            allowed = str(first).lower() in tables or second == ""
        elif action == sqlite3.SQLITE_FUNCTION:
            allowed = second in functions
        else:
            allowed = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_RECURSIVE)
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    [(was_query_only,)] = _rows(connection, "PRAGMA query_only")
    connection.execute("PRAGMA query_only = ON")
    old_limits = {kind: connection.setlimit(kind, limit) for kind, limit in _LIMITS.items()}
    connection.set_authorizer(authorize)
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 200)
    try:
        yield
    finally:
        connection.set_progress_handler(None, 0)
        connection.set_authorizer(None)
        for kind, limit in old_limits.items():
            connection.setlimit(kind, limit)
        connection.execute(f"PRAGMA query_only = {was_query_only}")


def _opens_only(connection: sqlite3.Connection, sql: str, pages: set[int]) -> bool:
    """Check the compiled program too: the authorizer is not asked about JOIN ... USING."""
    program = _rows(connection, f"EXPLAIN {sql}")
    if any(len(step) != _PROGRAM_COLUMNS for step in program):  # As after "QUERY PLAN ...".
        return False
    for _, opcode, _, page, database, *_ in program:
        if opcode in (b"OpenRead", b"ReopenIdx") and (database != 0 or page not in pages):
            return False
        if opcode in (b"OpenWrite", b"VOpen", b"Vacuum"):
            return False
    return True


def _cursor(connection: sqlite3.Connection) -> sqlite3.Cursor:
    """Its rows are tuples, whatever `row_factory` the connection has."""
    cursor = connection.cursor()
    cursor.row_factory = None
    return cursor


def _rows(connection: sqlite3.Connection, sql: str, *values: str) -> list[Any]:
    """For the guard's own queries. Text comes as bytes: EXPLAIN quotes blobs, which are no text."""
    text_factory, connection.text_factory = connection.text_factory, bytes
    try:
        return _cursor(connection).execute(sql, values).fetchall()
    finally:
        connection.text_factory = text_factory


def _fetch(cursor: sqlite3.Cursor, max_rows: int, max_chars: int) -> dict[str, Any]:
    columns = [column[0] for column in cursor.description or ()]
    rows: list[list[Any]] = []
    size = 0
    for row in cursor:
        values = [_plain(value) for value in row]
        size += len(str(values))
        if len(rows) == max_rows or size > max_chars:
            return {"columns": columns, "rows": rows, "truncated": True}
        rows.append(values)
    return {"columns": columns, "rows": rows, "truncated": False}


def _plain(value: Any) -> Any:
    """JSON has neither bytes nor infinity."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if value in (float("inf"), float("-inf")) else value


def _describe(connection: sqlite3.Connection, table: str) -> str:
    columns = _rows(connection, "SELECT name FROM pragma_table_info(?)", table)
    return f"`{table}({', '.join(name.decode() for (name,) in columns)})`"


def _explain(error: str, functions: Collection[str]) -> str | None:
    """Say more than the general refusal only when that tells nothing about hidden tables."""
    if error == "interrupted":
        return "تجاوز الاستعلام المهلة فأُوقف. بسّطه أو ضيّق شروطه."
    if error in ("string or blob too big", "LIKE or GLOB pattern too complex"):
        return "في الاستعلام أو نتيجته قيمة أكبر من الحد المسموح."
    if error.startswith(("not authorized to use function", "no such function")):
        return f"في الاستعلام دالة غير مسموح بها. المسموح: `{', '.join(sorted(functions))}`"
    if error.startswith(("near ", "unrecognized token", "incomplete input")):
        return f"في صياغة الاستعلام خطأ: `{error[:100]}`"
    return None
