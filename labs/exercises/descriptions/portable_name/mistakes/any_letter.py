# message: العربية مرفوضة
import re


def is_portable(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z_][\w-]{0,63}", name))
