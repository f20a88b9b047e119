# message: سطر جديد
import re


def is_portable(name: str) -> bool:
    return bool(re.match(r"^[A-Za-z_][A-Za-z0-9_-]{0,63}$", name))
