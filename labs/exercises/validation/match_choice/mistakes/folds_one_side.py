# message: في الطرفين
MARKS = "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652"  # التشكيل
TATWEEL = "\u0640"


def key(text: str) -> str:
    return text.translate(str.maketrans("أإآةى", "اااهي", MARKS + TATWEEL))


def match_choice(text: str, choices: list[str]) -> str | None:
    if text in choices:
        return text
    found = [choice for choice in choices if choice == key(text)]
    return found[0] if len(found) == 1 else None
