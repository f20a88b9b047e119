import re

from toolcall.shapes.spelling import fold


def matches(query: str, line: str) -> bool:
    return re.search(query, line) is not None


print(matches("تجدد استعارة", "مدة الاستعارة 14 يومًا، وتُجدَّد مرة واحدة."))
