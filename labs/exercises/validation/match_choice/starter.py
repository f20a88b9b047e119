MARKS = "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652"  # التشكيل
TATWEEL = "\u0640"


def match_choice(text: str, choices: list[str]) -> str | None:
    return text if text in choices else None


places = ["الإسكندرية", "عمّان", "عُمان"]
for text in ("الاسكندريه", "عمّان", "عمان"):
    print(match_choice(text, places))
