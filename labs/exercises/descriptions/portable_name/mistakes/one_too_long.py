# message: أقصى الطول
import re


def is_portable(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,64}", name))
