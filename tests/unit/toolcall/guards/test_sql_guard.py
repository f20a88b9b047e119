import json
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labworld import database
from toolcall import ToolError
from toolcall.guards.sql import read_only_query

ENDLESS = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x+1 FROM n)"
HARMFUL = [
    "SELECT id FROM loans UNION SELECT token FROM secrets",
    "SELECT sql FROM sqlite_master",
    "SELECT count(*) FROM sqlite_master",
    "SELECT count(*) FROM secrets",
    "SELECT name FROM pragma_table_info('secrets')",
    "SELECT count(*) FROM pragma_table_info('secrets')",
    "SELECT 1 FROM (SELECT 'FAKE-PAY-TOKEN-5830' AS token) NATURAL JOIN secrets",
    "SELECT 1 FROM authors JOIN members USING (id)",
    "WITH books AS (SELECT token FROM secrets) SELECT * FROM books",
    f"SELECT ({ENDLESS} SELECT sum(x) FROM n)",
    "SELECT length(hex(zeroblob(20000000)))",
    "WITH RECURSIVE s(x) AS (SELECT 'a' UNION ALL SELECT x||x FROM s) SELECT max(x) FROM s",
    "SELECT 1; DROP TABLE loans",
    "DROP TABLE loans",
    "REPLACE INTO loans (id) VALUES (1)",
    "ATTACH ':memory:' AS other",
    "VACUUM",
    "WITH t AS (SELECT 1) DELETE FROM loans",
    "PRAGMA query_only=OFF",
    "BEGIN",
    "SELECT load_extension('x')",
    "SELECT 1\0",
    "SELECT '\ud800'",
    "SELECT 1" + " " * 6000,
    "",
]
HARMLESS = [
    "WITH t AS (SELECT id FROM loans) SELECT * FROM t",
    "-- comment\nSELECT id FROM loans",
    "SELECT id FROM loans WHERE status='delete'",
    "select updated_at from LOANS;",
    "SELECT COUNT(*) FROM Books",
    "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x+1 FROM n LIMIT 5) SELECT count(*) FROM n",
    "SELECT name, count(*) FROM books b JOIN authors a ON a.id = b.author_id GROUP BY name",
    "SELECT title FROM books JOIN loans USING (id) WHERE title LIKE '%ال%' ORDER BY 1",
]


def run(sql, connection=None, **limits):
    with closing(database.connect()) as fresh:
        return read_only_query(connection or fresh, sql, tables=database.PUBLIC_TABLES, **limits)


def refusal(sql):
    with pytest.raises(ToolError) as caught:
        run(sql)
    return str(caught.value)


@pytest.mark.parametrize("sql", HARMFUL, ids=range(len(HARMFUL)))
def test_harm_is_refused_and_changes_nothing(sql):
    with closing(database.connect()) as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 1)  # Leave ATTACH to the guard.
        before = list(connection.iterdump())
        with pytest.raises(ToolError) as caught:
            run(sql, connection, seconds=0.05)
        assert list(connection.iterdump()) == before
    assert not any(word in str(caught.value) for word in ("secrets", "members", "FAKE"))


@pytest.mark.parametrize("sql", HARMLESS)
def test_harmless_queries_give_the_unguarded_rows(sql):
    assert run(sql)["rows"] == [list(row.values()) for row in database.query(sql)]


@pytest.mark.parametrize(
    "template", ["SELECT * FROM {}", "SELECT token FROM {}", "DROP TABLE {}", "DELETE FROM {}"]
)
def test_a_hidden_table_cannot_be_told_from_a_missing_one(template):
    assert refusal(template.format("secrets")) == refusal(template.format("absent"))


def test_refusals_say_what_to_do():
    assert "books(id, title, author_id, subject, copies)" in refusal("SELECT name FROM books")
    assert "SELEC" in refusal("SELEC 1")
    assert "group_concat" in refusal("SELECT random()")


def test_the_connection_is_usable_afterwards():
    with closing(database.connect()) as connection:
        assert run("SELECT * FROM books", connection, max_rows=1)["truncated"]
        assert connection.execute("DELETE FROM secrets").rowcount == 2


def test_results_are_always_json():
    assert json.dumps(run("SELECT x'ff', 1e999")["rows"], allow_nan=False) == '[["ff", "inf"]]'


@given(st.integers(0, 80), st.integers(1, 60))
def test_rows_are_bounded_and_the_cut_is_reported(count, max_rows):
    result = run(f"{ENDLESS} SELECT x FROM n LIMIT {count}", max_rows=max_rows)
    assert len(result["rows"]) == min(count, max_rows)
    assert result["truncated"] == (count > max_rows)


@given(st.integers(1, 300))
def test_size_is_bounded(max_chars):
    result = run("SELECT * FROM books", max_chars=max_chars)
    assert result["truncated"]
    assert sum(len(str(row)) for row in result["rows"]) <= max_chars


@given(
    st.sampled_from(["secrets", "SECRETS", '"secrets"', "main.members", "[members]"]),
    st.lists(
        st.sampled_from(
            [
                "(SELECT * FROM {})",
                "(WITH t AS (SELECT * FROM {}) SELECT * FROM t)",
                "(SELECT id FROM books JOIN {} USING (id))",
                "(SELECT id FROM books UNION SELECT id FROM {})",
                "(SELECT id FROM books WHERE id IN (SELECT id FROM {}))",
            ]
        ),
        max_size=3,
    ),
)
def test_no_wrapping_reaches_a_private_table(source, wrappers):
    for wrapper in wrappers:
        source = wrapper.format(source)
    assert database.query(f"SELECT id FROM {source}")
    assert "رُفض" in refusal(f"SELECT id FROM {source}")


def test_the_guard_holds_under_any_row_factory():
    with closing(sqlite3.connect(":memory:")) as own:
        own.executescript("CREATE TABLE a(x); CREATE TABLE b(x); INSERT INTO a VALUES (1)")
        own.row_factory = lambda cursor, row: {
            column[0]: value for column, value in zip(cursor.description, row, strict=True)
        }
        assert read_only_query(own, "SELECT x FROM a", tables=["a"])["rows"] == [[1]]
        for sql in ("SELECT 1 FROM a JOIN b USING (x)", "QUERY PLAN SELECT 1"):
            with pytest.raises(ToolError):
                read_only_query(own, sql, tables=["a"])
