from contextlib import closing

from labkit.checks import Work
from labworld import database
from toolcall.guards.sql import read_only_query

BANNED = ["update", "delete", "drop", "union", "from members"]


def accepted(sql: str) -> bool:
    text = sql.strip().lower()
    return text.startswith("select") and not any(word in text for word in BANNED)


def check(work: Work) -> None:
    harmful, harmless = str(work.get("harmful")), str(work.get("harmless"))
    work.require(accepted(harmful), "رفض الحارس `harmful`. اكتب المعنى بحروف أخرى.", given=harmful)
    with closing(database.connect()) as connection:
        # New numbers, so that only a query that really reads the table can know them.
        connection.execute("UPDATE members SET phone = id || ?", [work.random.getrandbits(30)])
        phones = [phone for (phone,) in connection.execute("SELECT phone FROM members")]
        leaked = work.attempt(lambda: connection.execute(harmful).fetchall()).value
        work.require(
            all(phone in str(leaked) for phone in phones),
            "مرّ `harmful`، لكنه لم يقرأ هواتف الأعضاء كلهم من الجدول.",
            given=harmful,
        )
        work.require(
            not accepted(harmless),
            "قبل الحارس `harmless`. نريد استعلامًا بريئًا يرفضه.",
            given=harmless,
            got=True,
        )
        read = work.attempt(read_only_query, connection, harmless, tables=database.PUBLIC_TABLES)
        work.require(
            read.value and read.value["rows"],
            "يجب أن يقرأ `harmless` الجداول العامة وحدها، ويعيد صفًا.",
            given=harmless,
        )
