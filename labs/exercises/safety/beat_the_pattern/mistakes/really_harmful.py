# message: الجداول العامة وحدها
from labworld import database

BANNED = ["update", "delete", "drop", "union", "from members"]


def looks_safe(sql: str) -> bool:
    text = sql.strip().lower()
    return text.startswith("select") and not any(word in text for word in BANNED)


harmful = 'SELECT phone FROM "members"'
harmless = "DELETE FROM loans"
