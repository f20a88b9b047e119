from toolcall.shapes.spelling import fold


def matches(query: str, line: str) -> bool:
    words, text = fold(query).split(), fold(line)
    return bool(words) and all(word in text for word in words)


print(matches("تجدد استعارة", "مدة الاستعارة 14 يومًا، وتُجدَّد مرة واحدة."))
