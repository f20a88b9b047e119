import re


def is_portable(name: str) -> bool:
    return bool(re.match(r"\w+", name))


for name in ["get_weather", "file.read", "الطقس", "2fa_code"]:
    print(name, is_portable(name))
