# message: لا يبدأ الاسم برقم
import re


def is_portable(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name))
