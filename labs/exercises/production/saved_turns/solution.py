import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from tempfile import mkdtemp


def sql(path: str, statement: str, *values: str) -> list:
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS turns (user, messages)")
        return db.execute(statement, values).fetchall()


def chat(path: str, user: str, text: str, agent: Callable) -> str:
    rows = sql(path, "SELECT messages FROM turns WHERE user = ? ORDER BY rowid", user)
    history = [message for (saved,) in rows for message in json.loads(saved)]
    added = [{"role": "user", "content": text}]
    added += agent(history + added)
    sql(path, "INSERT INTO turns VALUES (?, ?)", user, json.dumps(added))
    return added[-1]["content"]


def count(messages: list) -> list:
    return [{"role": "assistant", "content": f"رأيت من الرسائل {len(messages)}"}]


if __name__ == "__main__":
    path = f"{mkdtemp()}/app.db"
    for user in ("salma", "salma", "omar"):
        print(user, chat(path, user, "مرحبًا", count))
    print("الصفوف المحفوظة:", len(sql(path, "SELECT * FROM turns")))
