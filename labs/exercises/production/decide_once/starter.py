import asyncio
import sqlite3
from collections.abc import Callable


def sql(db: sqlite3.Connection, statement: str, *values: str) -> list:
    with db:
        return db.execute(statement, values).fetchall()


async def decide(
    db: sqlite3.Connection, user: str, approval_id: str, approve: bool, book: Callable
) -> str:
    rows = sql(db, "SELECT slot_id FROM approvals WHERE id = ?", approval_id)
    if not rows:
        return "not_found"
    if not approve:
        return "refused"
    return await book(rows[0][0], "key")


async def show_booking(slot_id: str, key: str) -> str:
    print("طلب إلى العيادة:", slot_id, key)
    return "B1"


if __name__ == "__main__":
    db = sqlite3.connect(":memory:")
    sql(db, "CREATE TABLE approvals (id, user, slot_id, status, booking_id)")
    sql(db, "INSERT INTO approvals VALUES ('a7', 'salma', 'S1', 'pending', NULL)")
    for user in ("omar", "salma", "salma"):
        print(user, asyncio.run(decide(db, user, "a7", True, show_booking)))
