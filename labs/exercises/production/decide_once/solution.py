import asyncio
import sqlite3
from collections.abc import Callable


def sql(db: sqlite3.Connection, statement: str, *values: str) -> list:
    with db:
        return db.execute(statement, values).fetchall()


async def decide(
    db: sqlite3.Connection, user: str, approval_id: str, approve: bool, book: Callable
) -> str:
    decision = "approved" if approve else "refused"
    claim = "UPDATE approvals SET status = ? WHERE id = ? AND user = ? AND status = 'pending'"
    sql(db, claim, decision, approval_id, user)
    read = "SELECT slot_id, status, booking_id FROM approvals WHERE id = ? AND user = ?"
    rows = sql(db, read, approval_id, user)
    if not rows:
        return "not_found"
    slot_id, status, booking_id = rows[0]
    if status == "refused":
        return "refused"
    if status == "approved":
        booking_id = await book(slot_id, approval_id)
        save = "UPDATE approvals SET status = 'booked', booking_id = ? WHERE id = ?"
        sql(db, save, booking_id, approval_id)
    return booking_id


async def show_booking(slot_id: str, key: str) -> str:
    print("طلب إلى العيادة:", slot_id, key)
    return "B1"


if __name__ == "__main__":
    db = sqlite3.connect(":memory:")
    sql(db, "CREATE TABLE approvals (id, user, slot_id, status, booking_id)")
    sql(db, "INSERT INTO approvals VALUES ('a7', 'salma', 'S1', 'pending', NULL)")
    for user in ("omar", "salma", "salma"):
        print(user, asyncio.run(decide(db, user, "a7", True, show_booking)))
