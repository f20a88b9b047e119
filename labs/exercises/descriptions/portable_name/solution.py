import re


def is_portable(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", name))


for name in ["get_weather", "file.read", "الطقس", "2fa_code"]:
    print(name, is_portable(name))
